#include "events.hpp"

namespace vt::platform {
namespace {

using ui::Intent;

constexpr ui::PointerId mouse_pointer{-1};

struct Binding {
    SDL_Scancode key;
    Intent intent;
    bool also_types = false;
};

constexpr std::array bindings{
    Binding{SDL_SCANCODE_UP, Intent::up},
    Binding{SDL_SCANCODE_W, Intent::up, true},
    Binding{SDL_SCANCODE_RIGHT, Intent::right},
    Binding{SDL_SCANCODE_D, Intent::right, true},
    Binding{SDL_SCANCODE_DOWN, Intent::down},
    Binding{SDL_SCANCODE_S, Intent::down, true},
    Binding{SDL_SCANCODE_LEFT, Intent::left},
    Binding{SDL_SCANCODE_A, Intent::left, true},
    Binding{SDL_SCANCODE_SPACE, Intent::fire, true},
    Binding{SDL_SCANCODE_P, Intent::pause, true},
    Binding{SDL_SCANCODE_RETURN, Intent::confirm},
    Binding{SDL_SCANCODE_KP_ENTER, Intent::confirm},
    Binding{SDL_SCANCODE_ESCAPE, Intent::back},
    Binding{SDL_SCANCODE_BACKSPACE, Intent::erase},
    Binding{SDL_SCANCODE_TAB, Intent::next},
    Binding{SDL_SCANCODE_F11, Intent::full_screen},
    Binding{SDL_SCANCODE_1, Intent::first_slot, true},
    Binding{SDL_SCANCODE_2, Intent::second_slot, true},
    Binding{SDL_SCANCODE_3, Intent::third_slot, true},
    Binding{SDL_SCANCODE_4, Intent::fourth_slot, true},
    Binding{SDL_SCANCODE_T, Intent::twin, true},
    Binding{SDL_SCANCODE_E, Intent::aim, true},
    Binding{SDL_SCANCODE_X, Intent::sell, true},
    Binding{SDL_SCANCODE_U, Intent::undo, true},
    Binding{SDL_SCANCODE_F, Intent::speed, true},
    Binding{SDL_SCANCODE_R, Intent::automatic, true},
};

std::optional<ui::Input> key_input(const SDL_KeyboardEvent& event) {
    const auto* binding = std::ranges::find(bindings, event.keysym.scancode, &Binding::key);
    if (binding == bindings.end()) return std::nullopt;
    const auto key = static_cast<ui::KeyId>(event.keysym.scancode);
    if (event.type == SDL_KEYUP) return ui::KeyReleased{key};
    const bool alt_enter = binding->intent == Intent::confirm && (event.keysym.mod & KMOD_ALT) != 0;
    return ui::KeyPressed{key, alt_enter ? Intent::full_screen : binding->intent, event.repeat != 0,
                          binding->also_types};
}

std::optional<ui::Input> finger_input(const SDL_TouchFingerEvent& event, ui::Touch touch, Size size) {
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event.touchId);
    const bool trackpad =
        device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    if (trackpad || event.touchId == SDL_MOUSE_TOUCHID) return std::nullopt;
    return ui::Pointer{ui::PointerId{event.fingerId},
                       touch,
                       {floored(event.x * real(size.width)), floored(event.y * real(size.height))}};
}

template <class MouseEvent>
std::optional<ui::Input> mouse_input(const MouseEvent& event, ui::Touch touch, float pixels_per_point) {
    if (event.which == SDL_TOUCH_MOUSEID) return std::nullopt;
    return ui::Pointer{mouse_pointer,
                       touch,
                       {floored(real(event.x) * pixels_per_point), floored(real(event.y) * pixels_per_point)},
                       ui::Device::mouse};
}

std::optional<ui::Input> click_input(const SDL_MouseButtonEvent& event, float pixels_per_point) {
    constexpr ui::PointerId second_finger{-2};
    if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT) return std::nullopt;
    auto input = mouse_input(event, event.type == SDL_MOUSEBUTTONDOWN ? ui::Touch::lands : ui::Touch::lifts,
                             pixels_per_point);
    if (input && event.button == SDL_BUTTON_RIGHT) std::get<ui::Pointer>(*input).id = second_finger;
    return input;
}

std::optional<ui::Input> input_of(const SDL_Event& event, const ui::Viewport& viewport) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return key_input(event.key);
        case SDL_TEXTINPUT: return ui::TextTyped{std::data(event.text.text)};
        case SDL_FINGERDOWN: return finger_input(event.tfinger, ui::Touch::lands, viewport.size);
        case SDL_FINGERMOTION: return finger_input(event.tfinger, ui::Touch::moves, viewport.size);
        case SDL_FINGERUP: return finger_input(event.tfinger, ui::Touch::lifts, viewport.size);
        case SDL_MOUSEMOTION: return mouse_input(event.motion, ui::Touch::moves, viewport.pixels_per_point);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return click_input(event.button, viewport.pixels_per_point);
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event.window.event == SDL_WINDOWEVENT_MINIMIZED)
                return ui::FocusLost{};
            return event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED
                       ? std::optional<ui::Input>{ui::FocusGained{}}
                       : std::nullopt;
        default: return std::nullopt;
    }
}

}

void translate(const SDL_Event& event, const ui::Viewport& viewport, Happenings& happenings) {
    if (auto input = input_of(event, viewport)) happenings.inputs.push_back(std::move(*input));
    if (event.type == SDL_QUIT ||
        (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE))
        happenings.closed = true;
    if (event.type == SDL_RENDER_DEVICE_RESET) happenings.textures_lost = true;
    if (event.type == SDL_WINDOWEVENT || happenings.textures_lost) happenings.exposed = true;
}

}
