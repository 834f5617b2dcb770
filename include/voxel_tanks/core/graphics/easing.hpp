#pragma once

#include <cstdint>

#include "voxel_tanks/core/graphics/pixels.hpp"
#include "voxel_tanks/core/names.hpp"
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

constexpr float smoothstep(float share) {
    return share * share * (3 - 2 * share);
}

}

enum class Easing : std::uint8_t { linear, in_quad, in_cubic, out_quad, out_cubic, smoothstep };

constexpr auto names_of(Easing) {
    return name_list("linear", "in_quad", "in_cubic", "out_quad", "out_cubic", "smoothstep");
}

constexpr float eased(Easing curve, float share) {
    switch (curve) {
        case Easing::in_quad: return ease::in_quad(share);
        case Easing::in_cubic: return ease::in_cubic(share);
        case Easing::out_quad: return ease::out_quad(share);
        case Easing::out_cubic: return ease::out_cubic(share);
        case Easing::smoothstep: return ease::smoothstep(share);
        case Easing::linear: break;
    }
    return share;
}

}
