#pragma once

#include <SDL.h>

#include "support/catch.hpp"
#include "voxel_tanks/battle/command.hpp"
#include "voxel_tanks/core/direction.hpp"

namespace vt::test::playing {

inline constexpr std::array pad_directions{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                           SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};

class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .userdata = this,
                                                  .Rumble = rumble_for};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick_ != nullptr);
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            tilt(trigger, SDL_JOYSTICK_AXIS_MIN);
    }

    ~VirtualPad() {
        const SDL_JoystickID instance = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int device = 0; device < SDL_NumJoysticks(); ++device)
            if (SDL_JoystickGetDeviceInstanceID(device) == instance) SDL_JoystickDetachVirtual(device);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void hold(SDL_GameControllerButton button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_PumpEvents();
    }

    void click(SDL_GameControllerButton button) const {
        hold(button, true);
        hold(button, false);
    }

    void tilt(SDL_GameControllerAxis axis, int value) const {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value));
        SDL_PumpEvents();
    }

    void pull(SDL_GameControllerAxis trigger) const {
        tilt(trigger, SDL_JOYSTICK_AXIS_MAX);
        tilt(trigger, SDL_JOYSTICK_AXIS_MIN);
    }

    void steer(const battle::TankCommand& wanted) const {
        for (const Direction direction : directions)
            hold(pad_directions[index_of(direction)], wanted.heading == direction);
        if (wanted.heading && !wanted.drive) hold(pad_directions[index_of(*wanted.heading)], false);
        if (wanted.fire) click(SDL_CONTROLLER_BUTTON_A);
    }

    int rumbles() const { return rumbles_; }

private:
    static int rumble_for(void* pad, Uint16, Uint16 high) {
        static_cast<VirtualPad*>(pad)->rumbles_ += high > 0 ? 1 : 0;
        return 0;
    }

    SDL_Joystick* joystick_ = nullptr;
    int rumbles_ = 0;
};

}
