#include "night_light.hpp"

#include <cmath>

#include "../site_layout.hpp"

namespace vt::scene {
namespace {

constexpr float tower_lamplit_within = 40;
constexpr Colour near_lamplight = rgb(0xe8a060);
constexpr Colour far_lamplight = rgb(0x50463c);
constexpr int south_east = baked_angles * 3 / 8;
constexpr int south_west = baked_angles * 5 / 8;

}

std::optional<NightLight> light_on_tower(const DefenseFrame& frame, Vec3 at) {
    if (!frame.scene.site.is_night()) return std::nullopt;
    for (const Vec3 lamp : road_lamp_positions(frame.state.road))
        if (std::hypot(lamp.x - at.x, lamp.y - at.y) < tower_lamplit_within)
            return NightLight{lamp.x < at.x ? south_west : south_east, near_lamplight};
    return NightLight{south_west, far_lamplight};
}

}
