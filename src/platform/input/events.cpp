#include "events.hpp"

#include "../sdl.hpp"

namespace vt::platform {
namespace {

ui::Input dropped_file(const SDL_DropEvent& event) {
    const std::unique_ptr<char, Release<SDL_free>> path(event.file);
    return ui::FileDropped{path.get()};
}

#if SDL_VERSION_ATLEAST(2, 0, 22)
ui::Input long_composition(const SDL_TextEditingExtEvent& event) {
    const std::unique_ptr<char, Release<SDL_free>> text(event.text);
    return ui::TextComposed{text ? text.get() : ""};
}
#endif

std::optional<ui::Input> wheel_input(const SDL_MouseWheelEvent& event) {
    // With SDL_MOUSEWHEEL_FLIPPED, y already follows the user's choice of natural scrolling.
    return event.y == 0 ? std::nullopt : std::optional<ui::Input>{ui::WheelTurned{-event.y}};
}

std::optional<ui::Input> finger_input(const SDL_TouchFingerEvent& event, ui::PointerPhase phase, Size size) {
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event.touchId);
    const bool trackpad =
        device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    if (trackpad || event.touchId == SDL_MOUSE_TOUCHID) return std::nullopt;
    return ui::Pointer{ui::PointerId{event.fingerId},
                       phase,
                       {floored(event.x * real(size.width)), floored(event.y * real(size.height))}};
}

template <class MouseEvent>
std::optional<ui::Input> mouse_input(const MouseEvent& event, ui::PointerPhase phase,
                                     float pixels_per_point) {
    if (event.which == SDL_TOUCH_MOUSEID) return std::nullopt;
    return ui::Pointer{ui::first_mouse_button,
                       phase,
                       {floored(real(event.x) * pixels_per_point), floored(real(event.y) * pixels_per_point)},
                       ui::Device::mouse};
}

std::optional<ui::Input> motion_input(const SDL_MouseMotionEvent& event, float pixels_per_point) {
    // SDL reports a motion of zero when a window opens under a mouse at rest.
    if (event.xrel == 0 && event.yrel == 0) return std::nullopt;
    if (event.state != SDL_BUTTON_MMASK) return mouse_input(event, ui::PointerPhase::moved, pixels_per_point);
    return ui::Panned{
        {rounded(real(event.xrel) * pixels_per_point), rounded(real(event.yrel) * pixels_per_point)}};
}

std::optional<ui::Input> click_input(const SDL_MouseButtonEvent& event, float pixels_per_point) {
    if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT) return std::nullopt;
    auto input =
        mouse_input(event, event.type == SDL_MOUSEBUTTONDOWN ? ui::PointerPhase::down : ui::PointerPhase::up,
                    pixels_per_point);
    if (input && event.button == SDL_BUTTON_RIGHT) std::get<ui::Pointer>(*input).id = ui::second_mouse_button;
    return input;
}

std::optional<ui::Input> input_of(const SDL_Event& event, const ui::Viewport& viewport,
                                  const ui::Bindings& bindings) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return key_input(event.key, bindings);
        case SDL_DROPFILE: return dropped_file(event.drop);
        case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
        case SDL_TEXTINPUT: return ui::TextTyped{std::data(event.text.text)};
        case SDL_TEXTEDITING: return ui::TextComposed{std::data(event.edit.text)};
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT: return long_composition(event.editExt);
#endif
        case SDL_FINGERDOWN: return finger_input(event.tfinger, ui::PointerPhase::down, viewport.size);
        case SDL_FINGERMOTION: return finger_input(event.tfinger, ui::PointerPhase::moved, viewport.size);
        case SDL_FINGERUP: return finger_input(event.tfinger, ui::PointerPhase::up, viewport.size);
        case SDL_MOUSEMOTION: return motion_input(event.motion, viewport.pixels_per_point);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return click_input(event.button, viewport.pixels_per_point);
        case SDL_MOUSEWHEEL: return wheel_input(event.wheel);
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

void translate(const SDL_Event& event, const ui::Viewport& viewport, const ui::Bindings& bindings,
               FrameEvents& frame_events) {
    if (auto input = input_of(event, viewport, bindings)) frame_events.inputs.push_back(std::move(*input));
    if (event.type == SDL_QUIT ||
        (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE))
        frame_events.closed = true;
    switch (event.type) {
        case SDL_RENDER_DEVICE_RESET: frame_events.textures_lost = true; [[fallthrough]];
        case SDL_RENDER_TARGETS_RESET:
        case SDL_DISPLAYEVENT:
        case SDL_WINDOWEVENT: frame_events.exposed = true; break;
        case SDL_AUDIODEVICEADDED: frame_events.sound_device_added |= event.adevice.iscapture == 0; break;
        case SDL_AUDIODEVICEREMOVED: frame_events.sound_device_lost |= event.adevice.iscapture == 0; break;
        default: break;
    }
}

}
