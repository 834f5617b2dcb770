#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/ui/input/distance.hpp"

namespace vt::ui {

struct Driving {
    std::optional<Direction> heading;
    bool drive = false;
    bool fire = false;
    bool swipe_began = false;
    std::optional<Direction> flick;
};

class DrivingKeys {
public:
    void press(const KeyPressed& key);
    void release(KeyId key);
    Driving take();
    bool holds(Intent intent) const;

private:
    std::vector<KeyPressed> held_;
    Driving latched_;
};

struct Stick {
    Pixel anchor;
    Pixel finger;
    Direction heading = Direction::up;
};

class DrivingGestures {
public:
    void handle(const Pointer& pointer, const Viewport& viewport);
    Driving take();
    std::optional<Stick> stick() const;

private:
    enum class Role : std::uint8_t { undecided, steers, fires, rests, presumed_lost };

    struct Finger {
        PointerId id{};
        Role role = Role::undecided;
        Stick stick;
        Pixel landed_at = stick.anchor;
        bool pushed_far = false;
        Ticks age{};

        void rest();
        void tick();
    };

    const Finger* steering_finger() const;
    void press(const Pointer& pointer);
    void give_up_on_silent_fingers();
    void fire();
    void move(Finger& finger, Pixel to, Density density);
    void start_steering(Finger& finger);
    void release(const Finger& finger);

    std::vector<Finger> fingers_;
    Driving latched_;
    Ticks silent_for_{};
};

}
