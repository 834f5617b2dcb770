#pragma once

#include "voxel_tanks/scene/common/effects.hpp"

namespace vt::scene {

inline constexpr Ticks wreck_burning_time = 9s;
inline constexpr std::size_t most_burning_wrecks = 4;

inline std::vector<const Scorch*> burning_wrecks(const Effects& effects) {
    std::vector<const Scorch*> wrecks;
    for (const Scorch& scorch : effects.scorches)
        if (scorch.wreck_angle && scorch.life.age < wreck_burning_time) wrecks.push_back(&scorch);
    if (wrecks.size() > most_burning_wrecks) wrecks.erase(wrecks.begin(), wrecks.end() - most_burning_wrecks);
    return wrecks;
}

}
