#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::defense {

enum class Effect : std::uint8_t { splash, chill, pierce, strip, spin_up, mark, burn, mine, shatter, stop };

constexpr auto names_of(Effect) {
    return name_list("splash", "chill", "pierce", "strip", "spin_up", "mark", "burn", "mine", "shatter",
                     "stop");
}

enum class Branch : std::uint8_t { rail, breaker, spin_up, tracer, napalm, minelayer, brittle, pulse };

constexpr auto names_of(Branch) {
    return name_list("rail", "breaker", "spin_up", "tracer", "napalm", "minelayer", "brittle", "pulse");
}

inline constexpr std::size_t branches_per_kind = 2;
inline constexpr int master_rank = 2;

using BranchRanks = std::array<int, branches_per_kind>;

struct BranchSpec {
    Effect effect = Effect::pierce;
    int strength = 0;
    int master_strength = 0;
    int damage_percent = 100;

    friend bool operator==(const BranchSpec&, const BranchSpec&) = default;
};

struct BranchRules {
    int first_level = 3;
    std::vector<BranchSpec> branches;
    Length pierce_length = 0;
    Length pierce_width = 0;
    int most_spin_ups = 0;
    Ticks mark_lasts{};
    int mark_range = 0;
    Ticks burn_lasts{};
    Ticks burn_interval{1};
    Length hazard_reach = 0;
    Ticks shatter_lasts{};
    Ticks pulse_interval{};
    Ticks steady_after_stop{};
    int raised_damage_percent = 100;
    bool neighbours_share = false;

    const BranchSpec& of(Branch branch) const { return branches[index_of(branch)]; }

    friend bool operator==(const BranchRules&, const BranchRules&) = default;
};

}
