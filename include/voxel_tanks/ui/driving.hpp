#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/ui/input.hpp"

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
    void handle(const Pointer& pointer, float pixels_per_point);
    Driving take();
    std::optional<Stick> stick() const;

private:
    enum class Role : std::uint8_t { undecided, steers, fires, retired };

    struct Finger {
        PointerId id{};
        Role role = Role::undecided;
        Stick stick;
        bool pushed_far = false;
        Ticks age{};
    };

    const Finger* steering_finger() const;
    void press(const Pointer& pointer);
    void move(Finger& finger, Pixel to, float pixels_per_point);
    void release(const Finger& finger);

    std::vector<Finger> fingers_;
    Driving latched_;
};

}
