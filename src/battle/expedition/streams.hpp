#pragma once
#include <cstdint>

#include "voxel_tanks/battle/expedition/expedition.hpp"

namespace vt::battle {

enum class ExpeditionStream : std::uint8_t { route, maps, enemies, offers, play };

constexpr Seed seed_of(const ExpeditionSetup& setup, ExpeditionStream stream, int level = 0) {
    return hash_combine(setup.seed, stream, level);
}

inline const TierSpec& tier_spec_of(const ExpeditionSetup& setup, const Rules& rules) {
    return rules.expedition.value().tiers.at(number_of(setup.tier) - 1);
}

inline const LevelSpec& level_spec_of(const Rules& rules, int level) {
    return rules.expedition.value().levels.at(level - 1);
}

constexpr int act_of(int level) {
    return (level - 1) / levels_in_act;
}

constexpr bool is_boss_level(int level) {
    return level % levels_in_act == 0;
}

}
