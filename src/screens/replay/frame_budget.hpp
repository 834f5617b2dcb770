#pragma once

#include <chrono>

#include "voxel_tanks/core/ticks.hpp"

namespace vt::screens {

class FrameBudget {
public:
    void start_frame() { *this = {}; }

    template <class Work>
    void spend_on_tick(Work work) {
        if (ticks_ == most_ticks_in_a_frame) start_frame();
        ticks_ += one_tick;
        const Clock::time_point deadline = Clock::now() + left_;
        work([deadline] { return Clock::now() < deadline; });
        left_ = deadline - Clock::now();
    }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr Ticks most_ticks_in_a_frame{5};

    Clock::duration left_ = std::chrono::milliseconds(10);
    Ticks ticks_{};
};

}
