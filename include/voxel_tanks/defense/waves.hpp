#pragma once

#include <vector>

#include "voxel_tanks/defense/rules.hpp"

namespace vt::defense {

inline constexpr int guards_per_boss = 4;

struct Recruit {
    Breed breed = Breed::plain;
    int tier = 1;
    Health health = 1;
    Gold bounty = 0;
    Ticks enters_at{};
    Length ahead = 0;
    Length aside = 0;

    friend bool operator==(const Recruit&, const Recruit&) = default;
};

struct Company {
    Breed breed = Breed::plain;
    int tier = 1;
    int count = 0;
    Health health = 1;
};

constexpr bool is_boss_wave(int wave) {
    return wave % waves_per_era == 0;
}

constexpr int era_of_tier(int tier) {
    return (tier - 1) / tiers_per_era;
}

Health health_of(const Rules& rules, int wave, Breed breed);
std::array<Company, 2> companies_of(const Rules& rules, int wave);
std::vector<Recruit> muster(const Rules& rules, int wave);
Gold clearing_bonus(const Rules& rules, int wave);

}
