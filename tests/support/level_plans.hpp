#pragma once

#include <array>
#include <vector>

#include "voxel_tanks/battle/expedition/level_plan.hpp"

namespace vt::test {

inline constexpr std::array boss_kinds{battle::TankKind::juggernaut, battle::TankKind::train,
                                       battle::TankKind::citadel, battle::TankKind::echo};

inline std::vector<battle::EnemyGroup> groups_of(int enemies, Random& random) {
    using enum battle::TankKind;
    constexpr std::array kinds{aggressive, aggressive, defensive, patrol, dummy, bulwark,
                               ram,        howitzer,   mason,     sapper, ghost};
    constexpr int seconds_between_groups = 12;
    std::vector<battle::EnemyGroup> groups(random.between(1, 5));
    for (int enemy = 0; enemy < enemies; ++enemy) {
        const int group = enemy % static_cast<int>(groups.size());
        groups[group].arrival_seconds = group * seconds_between_groups;
        groups[group].kinds.push_back(random.pick(kinds));
    }
    return groups;
}

inline battle::LevelPlan boss_plan(battle::TankKind boss, Seed seed) {
    return {.level = 4, .biome = every<Biome>()[seed % count_of<Biome>], .boss = boss};
}

inline battle::LevelPlan skirmish_plan(battle::Objective objective, Seed seed) {
    constexpr int enemies = 6;
    Random random(mix_bits(seed));
    return {.biome = every<Biome>()[seed % count_of<Biome>],
            .objective = objective,
            .groups = groups_of(enemies, random),
            .layout_order = seed};
}

inline battle::LevelPlan varied_plan(Seed seed) {
    Random random(mix_bits(seed));
    battle::LevelPlan plan{.level = random.between(1, 12), .layout_order = seed};
    plan.biome = random.pick(every<Biome>());
    plan.difficulty = random.pick(every<Difficulty>());
    if (plan.level % 4 == 0)
        plan.boss = random.pick(boss_kinds);
    else
        plan.objective = random.pick(every<battle::Objective>());
    const int enemies = plan.boss ? random.between(0, 4) : random.between(1, 20);
    plan.groups = groups_of(enemies, random);
    return plan;
}

}
