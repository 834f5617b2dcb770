#include "voxel_tanks/platform/gamepads.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "../sdl.hpp"

namespace vt::platform {
namespace {

using ui::Intent;

struct PadControl {
    Intent intent;
    Intent driving_intent = intent;
};

constexpr auto pad_buttons = std::to_array<std::pair<int, PadControl>>(
    {{SDL_CONTROLLER_BUTTON_DPAD_UP, {Intent::up}},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {Intent::right}},
     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {Intent::down}},
     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {Intent::left}},
     {SDL_CONTROLLER_BUTTON_A, {Intent::confirm, Intent::fire}},
     {SDL_CONTROLLER_BUTTON_B, {Intent::back, Intent::fire}},
     {SDL_CONTROLLER_BUTTON_X, {Intent::twin, Intent::fire}},
     {SDL_CONTROLLER_BUTTON_Y, {Intent::fire}},
     {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {Intent::previous_tool}},
     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {Intent::next_tool, Intent::fire}},
     {SDL_CONTROLLER_BUTTON_BACK, {Intent::sell}},
     {SDL_CONTROLLER_BUTTON_START, {Intent::pause}},
     {SDL_CONTROLLER_BUTTON_LEFTSTICK, {Intent::undo}},
     {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {Intent::automatic}}});

constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
constexpr int right_trigger = left_trigger + 1;
constexpr int right_stick = right_trigger + 1;
constexpr int stick_up = right_stick + 1;
constexpr int controls_per_pad = stick_up + directions.size();

constexpr int press_threshold = SDL_JOYSTICK_AXIS_MAX * 45 / 100;
constexpr int release_threshold = SDL_JOYSTICK_AXIS_MAX * 30 / 100;
constexpr int turn_hysteresis = SDL_JOYSTICK_AXIS_MAX * 12 / 100;

ui::Source source_of_slot(std::size_t slot) {
    return slot % 2 == 0 ? ui::Source::first_pad : ui::Source::second_pad;
}

}

class Gamepads::Pad {
public:
    Pad(SDL_GameController* controller, std::size_t slot) : controller_(controller), slot_(slot) {}

    SDL_JoystickID instance() const {
        return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller_.get()));
    }
    ui::Source source() const { return source_of_slot(slot_); }

    void press(const SDL_ControllerButtonEvent& event, std::vector<ui::Input>& inputs) {
        const auto* button = std::ranges::find(pad_buttons, event.button, &std::pair<int, PadControl>::first);
        if (button != pad_buttons.end())
            hold(event.button, button->second, event.type == SDL_CONTROLLERBUTTONDOWN, inputs);
    }

    void move(const SDL_ControllerAxisEvent& event, std::vector<ui::Input>& inputs) {
        const auto pull = [&](int control, PadControl meaning, int amount) {
            hold(control, meaning, amount > (held_.contains(control) ? release_threshold : press_threshold),
                 inputs);
        };
        if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) pull(left_trigger, {Intent::aim}, event.value);
        if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
            pull(right_trigger, {Intent::speed, Intent::fire}, event.value);
        if (event.axis == SDL_CONTROLLER_AXIS_RIGHTX) right_stick_.x = event.value;
        if (event.axis == SDL_CONTROLLER_AXIS_RIGHTY) right_stick_.y = event.value;
        pull(right_stick, {Intent::next}, std::max(std::abs(right_stick_.x), std::abs(right_stick_.y)));
        if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) stick_.x = event.value;
        if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) stick_.y = event.value;
        heading_ = heading_of_stick();
        for (const Direction direction : directions)
            hold(stick_up + static_cast<int>(direction), {ui::intent_of(direction)}, heading_ == direction,
                 inputs);
    }

    void release_all(std::vector<ui::Input>& inputs) {
        for (const int control : std::exchange(held_, {}))
            inputs.emplace_back(ui::KeyReleased{key_of(control)});
    }

    void rumble(const ui::Rumble& rumble) {
        const auto motor = [](float share) { return static_cast<Uint16>(share * SDL_MAX_UINT16); };
        const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(rumble.time);
        SDL_GameControllerRumble(controller_.get(), motor(rumble.strength * rumble.strength),
                                 motor(rumble.strength), static_cast<Uint32>(time.count()));
    }

private:
    ui::KeyId key_of(int control) const {
        return ui::KeyId{SDL_NUM_SCANCODES + static_cast<int>(slot_) * controls_per_pad + control};
    }

    int push_towards(Direction direction) const {
        return stick_.x * step_x(direction) + stick_.y * step_y(direction);
    }

    std::optional<Direction> heading_of_stick() const {
        const Direction strongest =
            std::ranges::max(directions, {}, [this](Direction way) { return push_towards(way); });
        const int kept = heading_ ? push_towards(*heading_) : 0;
        if (kept > release_threshold && kept + turn_hysteresis >= push_towards(strongest)) return heading_;
        return push_towards(strongest) > press_threshold ? std::optional{strongest} : std::nullopt;
    }

    void hold(int control, PadControl meaning, bool down, std::vector<ui::Input>& inputs) {
        if (down && held_.insert(control).second)
            inputs.emplace_back(ui::KeyPressed{.key = key_of(control),
                                               .intent = meaning.intent,
                                               .driving_intent = meaning.driving_intent,
                                               .source = source()});
        if (!down && held_.erase(control) > 0) inputs.emplace_back(ui::KeyReleased{key_of(control)});
    }

    std::unique_ptr<SDL_GameController, Release<SDL_GameControllerClose>> controller_;
    std::size_t slot_;
    std::set<int> held_;
    Pixel stick_;
    Pixel right_stick_;
    std::optional<Direction> heading_;
};

Gamepads::Gamepads() = default;

Gamepads::~Gamepads() {
    slots_.clear();
    if (started_.value_or(false)) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start() {
    if (started_.has_value()) return;
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    for (int device = 0; device < SDL_NumJoysticks(); ++device) open(device);
}

bool Gamepads::open(int device) {
    if (find_pad(SDL_JoystickGetDeviceInstanceID(device)) != nullptr) return false;
    SDL_GameController* controller = SDL_GameControllerOpen(device);
    if (controller == nullptr) return false;
    const auto slot = static_cast<std::size_t>(
        std::ranges::find(slots_, nullptr, &std::unique_ptr<Pad>::get) - slots_.begin());
    slots_.resize(std::max(slots_.size(), slot + 1));
    slots_[slot] = std::make_unique<Pad>(controller, slot);
    return true;
}

Gamepads::Pad* Gamepads::find_pad(std::int32_t instance) {
    for (const auto& pad : slots_)
        if (pad && pad->instance() == instance) return pad.get();
    return nullptr;
}

void Gamepads::translate(const SDL_Event& event, std::vector<ui::Input>& inputs) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (open(event.cdevice.which)) inputs.emplace_back(ui::GamepadPlugged{true});
        return;
    }
    if (event.type < SDL_CONTROLLERAXISMOTION || event.type > SDL_CONTROLLERDEVICEREMOVED) return;
    Pad* pad = find_pad(event.cdevice.which);
    if (pad == nullptr) return;
    if (event.type == SDL_CONTROLLERAXISMOTION) return pad->move(event.caxis, inputs);
    if (event.type != SDL_CONTROLLERDEVICEREMOVED) return pad->press(event.cbutton, inputs);
    pad->release_all(inputs);
    std::ranges::find(slots_, pad, &std::unique_ptr<Pad>::get)->reset();
    inputs.emplace_back(ui::GamepadPlugged{false});
}

void Gamepads::rumble(const ui::Rumble& rumble) {
    for (const auto& pad : slots_)
        if (pad && pad->source() == rumble.pad) pad->rumble(rumble);
}

std::vector<ui::Source> Gamepads::plugged() const {
    std::vector<ui::Source> sources;
    for (const auto& pad : slots_)
        if (pad) sources.push_back(pad->source());
    return sources;
}

}
