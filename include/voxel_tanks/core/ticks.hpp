#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace vt {

using namespace std::chrono_literals;

inline constexpr int ticks_per_second = 60;

using Ticks = std::chrono::duration<std::int32_t, std::ratio<1, ticks_per_second>>;

inline constexpr Ticks one_tick{1};

constexpr Ticks ticks(std::chrono::milliseconds time) {
    return std::chrono::round<Ticks>(time);
}

constexpr void count_down(Ticks& timer) {
    timer = std::max(Ticks::zero(), timer - one_tick);
}

constexpr bool running(Ticks timer) {
    return timer > Ticks::zero();
}

}
