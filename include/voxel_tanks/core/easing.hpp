#pragma once

#include "voxel_tanks/core/pixels.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt {

constexpr float share_of(Ticks part, Ticks whole) {
    return real(part.count()) / real(whole.count());
}

namespace ease {

constexpr float in_quad(float share) {
    return share * share;
}

constexpr float in_cubic(float share) {
    return share * share * share;
}

constexpr float out_quad(float share) {
    return 1 - in_quad(1 - share);
}

constexpr float out_cubic(float share) {
    return 1 - in_cubic(1 - share);
}

}

}
