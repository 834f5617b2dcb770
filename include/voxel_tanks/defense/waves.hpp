#pragma once

#include <vector>

#include "voxel_tanks/defense/rules.hpp"

namespace vt::defense {

struct Spawn {
    AttackerKind attacker_kind = AttackerKind::plain;
    int tier = 1;
    Health health = 1;
    Gold bounty = 0;
    Ticks enters_at{};
    Length ahead = 0;
    Length aside = 0;
    Length shortcut = 0;

    friend bool operator==(const Spawn&, const Spawn&) = default;
};

struct SpawnGroup {
    AttackerKind attacker_kind = AttackerKind::plain;
    int tier = 1;
    int count = 0;
    Health health = 1;

    friend bool operator==(const SpawnGroup&, const SpawnGroup&) = default;
};

int tiers_per_era(const Rules& rules);
int waves_per_era(const Rules& rules);
int era_of_tier(const Rules& rules, int tier);
bool is_boss_wave(const Rules& rules, int wave);
int bosses_in(const Rules& rules, int wave);

Health health_of(const Rules& rules, int wave, AttackerKind attacker_kind);
std::array<SpawnGroup, 2> spawn_groups_of(const Rules& rules, int wave);
std::vector<Spawn> build_wave(const Rules& rules, int wave);
Gold clearing_bonus(const Rules& rules, int wave);

}
