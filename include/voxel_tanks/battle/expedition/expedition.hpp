#pragma once
#include <optional>

#include "voxel_tanks/battle/expedition/level_plan.hpp"
#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/core/day.hpp"

namespace vt::battle {

inline constexpr Edition current_expedition_edition{2};

enum class Tier : int {};

inline constexpr Tier first_tier{1};
inline constexpr Tier last_tier{5};

constexpr int number_of(Tier tier) {
    return static_cast<int>(tier);
}

constexpr Tier tier_after(Tier tier, int steps = 1) {
    return Tier{number_of(tier) + steps};
}

constexpr Difficulty difficulty_of(Tier tier) {
    constexpr Tier first_hard_tier{3};
    return tier < first_hard_tier ? Difficulty::normal : Difficulty::hard;
}

struct ExpeditionSetup {
    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
    int players = 1;
    Tier tier = first_tier;
    std::optional<Day> day;
    bool was_locked = false;
};

std::optional<Rules> expedition_rules(Edition edition, Difficulty difficulty);
const Rules& expedition_rules();

ExpeditionSetup setup_for(Tier tier, Seed seed, int players = 1);
ExpeditionSetup setup_for(Tier tier, Day day, int players = 1);
void require_consistent(const ExpeditionSetup& setup);

int lives_regained_after(const ExpeditionSetup& setup, const Rules& rules, int level);
LevelPlan plan_of_level(const ExpeditionSetup& setup, const Rules& rules, int level);
Map map_of_level(const ExpeditionSetup& setup, const Rules& rules, int level);
State first_level(const ExpeditionSetup& setup, const Rules& rules, const Map& map);
State level_after(const State& cleared, const ExpeditionSetup& setup, const Rules& rules, const Map& map);

}
