#pragma once

#include <array>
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

    static constexpr Ticks swipe_window = ticks(350ms);

    struct Finger {
        Finger(const Pointer& landing, Density its_density);

        void rest();
        void tick();
        Millimetres pushed() const { return density.distance(stick.anchor, stick.finger); }

        PointerId id;
        Device device;
        Density density;
        Role role = Role::undecided;
        Stick stick;
        Pixel landed_at;
        std::array<Pixel, swipe_window.count()> trail{};
        bool pushed_far = false;
        Ticks age{};
    };

    const Finger* steering_finger() const;
    Millimetres swipe_distance_for(const Finger& finger) const;
    void press(const Pointer& pointer, Density density);
    void give_up_on_silent_fingers();
    void judge_beside_steering(Finger& finger) const;
    void move(Finger& finger, Pixel to);
    void start_steering(Finger& finger);
    void release(const Finger& finger);

    std::vector<Finger> fingers_;
    std::optional<Pixel> last_tap_;
    Driving latched_;
    Ticks silent_for_{};
};

}
