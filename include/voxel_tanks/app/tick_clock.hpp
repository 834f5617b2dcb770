#pragma once

#include <chrono>
#include <optional>

#include "voxel_tanks/core/ticks.hpp"

namespace vt::app {

using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

class TickClock {
public:
    static constexpr int most_ticks_caught_up = 5;

    int advance_to(Flicks now, int percent_of_full_speed = 100);
    void rest() { last_.reset(); }
    float between_ticks() const;

private:
    std::optional<Flicks> last_;
    Flicks ahead_{};
};

}
