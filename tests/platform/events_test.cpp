#include <SDL.h>

#include "support/catch.hpp"
#include "voxel_tanks/platform/clipboard.hpp"
#include "voxel_tanks/platform/window.hpp"

namespace vt::test::platform_tests {

using namespace platform;

namespace {

using Strings = std::vector<std::string>;

struct OpenWindow {
    Window window{{.size = Size{640, 480}, .least_size = {640, 480}}};
    Gamepads gamepads;

    OpenWindow() { window.poll({}, gamepads); }

    FrameEvents after(SDL_Event event) {
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
        return window.poll({}, gamepads);
    }

    FrameEvents after_key(SDL_Scancode key, int modifiers) {
        return after({.key = {.type = SDL_KEYDOWN,
                              .keysym = {.scancode = key, .mod = static_cast<Uint16>(modifiers)}}});
    }

    Strings typed_by(SDL_Scancode key, int modifiers) {
        Strings texts;
        for (const ui::Input& input : after_key(key, modifiers).inputs)
            if (const auto* typed = std::get_if<ui::TextTyped>(&input)) texts.push_back(typed->text);
        return texts;
    }
};

TEST_CASE_METHOD(OpenWindow, "Ctrl+V and Shift+Insert type the clipboard, but only into a text field") {
    copy_to_clipboard("टैंक 42");
    CHECK(typed_by(SDL_SCANCODE_V, KMOD_LCTRL).empty());
    window.accept_text_in(Rect{10, 10, 100, 20});
    CHECK(typed_by(SDL_SCANCODE_V, KMOD_LCTRL) == Strings{"टैंक 42"});
    CHECK(typed_by(SDL_SCANCODE_INSERT, KMOD_RSHIFT) == Strings{"टैंक 42"});
    CHECK(typed_by(SDL_SCANCODE_V, KMOD_NONE).empty());
    CHECK(typed_by(SDL_SCANCODE_V, KMOD_LCTRL | KMOD_RALT).empty());
}

TEST_CASE_METHOD(OpenWindow,
                 "only the first line of the clipboard is pasted, and no more than a field can hold") {
    copy_to_clipboard("\r\n  42 \r\nand more");
    CHECK(line_in_clipboard() == "42");
    std::string endless;
    for (int letter = 0; letter < 10'000; ++letter) endless += "क";
    copy_to_clipboard(endless);
    CHECK(line_in_clipboard() == endless.substr(0, 256 * std::string("क").size()));
}

TEST_CASE_METHOD(OpenWindow, "Ctrl+C copies, and C alone does not") {
    CHECK(std::get<ui::KeyPressed>(after_key(SDL_SCANCODE_C, KMOD_RCTRL).inputs.at(0)).intent ==
          ui::Intent::copy);
    CHECK(std::get<ui::KeyPressed>(after_key(SDL_SCANCODE_C, KMOD_NONE).inputs.at(0)).intent !=
          ui::Intent::copy);
}

TEST_CASE_METHOD(OpenWindow, "the input method is on only while there is a text field") {
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    window.accept_text_in(Rect{10, 10, 100, 20});
    window.accept_text_in(Rect{10, 30, 100, 20});
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
    window.accept_text_in(std::nullopt);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE_METHOD(OpenWindow, "what an input method composes arrives before it is committed, however long") {
    CHECK(std::get<ui::TextComposed>(after({.edit = {.type = SDL_TEXTEDITING, .text = "नम"}}).inputs.at(0))
              .text == "नम");
#if SDL_VERSION_ATLEAST(2, 0, 22)
    const std::string long_word = "किंकर्तव्यविमूढ़ता";
    const FrameEvents events =
        after({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(long_word.c_str())}});
    CHECK(std::get<ui::TextComposed>(events.inputs.at(0)).text == long_word);
#endif
}

TEST_CASE_METHOD(OpenWindow, "the wheel scrolls the way the system says, with natural scrolling too") {
    const Uint32 direction = GENERATE(SDL_MOUSEWHEEL_NORMAL, SDL_MOUSEWHEEL_FLIPPED);
    const FrameEvents events = after({.wheel = {.type = SDL_MOUSEWHEEL, .y = -2, .direction = direction}});
    CHECK(std::get<ui::WheelTurned>(events.inputs.at(0)).notches_down == 2);
    CHECK(after({.wheel = {.type = SDL_MOUSEWHEEL, .x = 1, .direction = direction}}).inputs.empty());
}

TEST_CASE_METHOD(OpenWindow, "a picture that the driver has lost is painted again") {
    CHECK_FALSE(after({.type = SDL_USEREVENT}).exposed);
    CHECK(after({.type = SDL_RENDER_TARGETS_RESET}).exposed);
    const FrameEvents events = after({.type = SDL_RENDER_DEVICE_RESET});
    CHECK(events.exposed);
    CHECK(events.textures_lost);
}

}
}
