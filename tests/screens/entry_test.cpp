#include "support/app/player.hpp"
#include "support/only_file.hpp"
#include "voxel_tanks/content/assets.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

class ScreensWithoutWindow {
public:
    void hand(const ui::Input& input) { stack_.handle(input); }

    void tap_each(std::initializer_list<ui::Action> buttons) {
        for (const ui::Action action : buttons) {
            while (stack_.is_guarded()) stack_.tick();
            const ui::Widgets widgets = stack_.widgets();
            REQUIRE(find_button(widgets, action) != nullptr);
            for (const auto phase : {ui::PointerPhase::down, ui::PointerPhase::up})
                hand(ui::Pointer{.phase = phase, .at = find_button(widgets, action)->box.centre()});
        }
    }

    std::optional<std::string> take_copied() {
        return std::exchange(context_.outputs.copied_text, std::nullopt);
    }

    std::string reads() const {
        ui::DrawList list;
        draw_widgets(list, stack_.widgets(), {});
        std::string all = "|";
        for (const ui::Drawing& drawing : list)
            if (const auto* text = std::get_if<ui::Text>(&drawing)) all += text->text + "|";
        return all;
    }

private:
    ScratchFolder data_;
    io::Path assets_ = project_path("assets");
    voxel::Library art_ = content::read_art(assets_);
    ui::Texts texts_ = content::read_texts(assets_, "en");
    scene::Sprites sprites_{art_};
    scene::EffectPresets effects_ = content::read_effect_presets(assets_);
    profile::Profile profile_{data_.path()};
    profile::MapStore maps_{profile_};
    online::Session online_{profile_};
    screens::Context context_{.services = {.texts = texts_,
                                           .sprites = sprites_,
                                           .effects = effects_,
                                           .profile = profile_,
                                           .maps = maps_,
                                           .entropy = Random(1),
                                           .today = [] { return std::string("2026-12-31"); },
                                           .label_on_key = [](const std::string& key) { return key; }},
                              .input = {.viewport = {{640, 480}}},
                              .next_game = {.seed = 7},
                              .online = online_};
    screens::ScreenStack stack_{context_, screens::title_screen(context_)};
};

}

TEST_CASE_METHOD(ScreensWithoutWindow, "a pasted seed is taken whole, or refused whole") {
    tap_each({OpenSetup{}, EnterSeed{}});
    hand(ui::TextTyped{GENERATE("level 2 seed 42", "123456789012345678901")});
    CHECK_THAT(reads(), mentions("|7|") && mentions("can't be part of a seed"));
    hand(ui::TextTyped{" 4242\n"});
    CHECK_THAT(reads(), mentions("|4242_|"));
}

TEST_CASE_METHOD(ScreensWithoutWindow,
                 "a seed is copied by finger or by keys, where it is entered, paused or ended") {
    const auto check_copying = [&] {
        tap_each({Copy{}});
        CHECK(take_copied() == "7");
        hand(ui::KeyPressed{.intent = ui::Intent::copy, .also_types = true});
        CHECK(take_copied() == "7");
        CHECK_THAT(reads(), mentions("Copied 7"));
    };
    tap_each({OpenSetup{}, EnterSeed{}});
    check_copying();
    tap_each({AcceptEntry{}, Play{Mode::battle}, Pause{}});
    check_copying();
    tap_each({EndGame{}});
    check_copying();
}

TEST_CASE_METHOD(ScreensWithoutWindow,
                 "what an input method composes is shown, and kept only once it is committed") {
    tap_each({OpenSetup{}, EnterSeed{}, TypeLetter{0}});
    hand(ui::TextComposed{"४"});
    CHECK_THAT(reads(), mentions("|1[४]|"));
    hand(ui::TextComposed{""});
    CHECK_THAT(reads(), mentions("|1_|"));
    hand(ui::TextComposed{"४२"});
    hand(ui::TextTyped{"४२"});
    CHECK_THAT(reads(), mentions("|142_|"));
}

TEST_CASE("the on-screen keyboard has a space bar, and Cancel or Esc keeps the old text") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenMaps{}, NewEmptyMap{}, GenerateMap{}, Back{}, ChooseMap{0}, RenameMap{}});
    const ui::Widgets keys = player.game.stack().widgets();
    CHECK(find_button(keys, TypeSpace{})->box.width > 4 * find_button(keys, TypeLetter{0})->box.width);
    player.tap_each({TypeLetter{0}, TypeSpace{}, TypeLetter{1}, AcceptEntry{}});
    CHECK_THAT(player.reads(), mentions("|A B|"));
    player.tap_each({RenameMap{}, TypeLetter{2}, CancelEntry{}, RenameMap{}, TypeLetter{2}});
    player.press(SDL_SCANCODE_ESCAPE);
    CHECK(only_file_in(data / "maps").filename() == "A B.txt");
}

}
