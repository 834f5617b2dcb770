#pragma once

#include "voxel_tanks/scene/common/effects.hpp"

namespace vt::scene {

inline void leave_small_scorch(Effects& effects, Vec3 at) {
    constexpr std::size_t scorch_budget = 24;
    constexpr float side = 17;
    const auto is_near = [at](const Scorch& scorch) {
        return std::abs(scorch.at.x - at.x) + std::abs(scorch.at.y - at.y) < side / 2;
    };
    if (effects.scorches.size() < scorch_budget && std::ranges::none_of(effects.scorches, is_near))
        effects.scorches.push_back({.at = on_ground(at), .side = side, .life = {10s}});
}

}
