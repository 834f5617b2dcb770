#pragma once

#include "voxel_tanks/ui/input/input.hpp"

namespace vt::ui {

inline constexpr Ticks repeat_delay = ticks(400ms);
inline constexpr Ticks repeat_interval = ticks(100ms);

constexpr bool repeats_after(Ticks held) {
    return held >= repeat_delay && held % repeat_interval == Ticks::zero();
}

class GamepadRepeat {
public:
    void watch(const Input& input);
    std::optional<KeyPressed> tick();
    bool is_held() const { return held_.has_value(); }

private:
    std::optional<KeyPressed> held_;
    Ticks held_for_{};
};

}
