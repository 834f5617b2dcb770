#include <algorithm>
#include <array>
#include <iterator>

#include "streams.hpp"

namespace vt::battle {
namespace {

constexpr auto boss_of_landscape =
    one_for_each<Biome>(TankKind::juggernaut, TankKind::train, TankKind::citadel, TankKind::echo);

void plan_route(LevelPlan& plan, Random random) {
    constexpr int place_of_special_objective = 2;
    auto landscapes = every<Biome>();
    random.shuffle(landscapes);
    std::array special_objectives{Objective::defend, Objective::depots, Objective::exit};
    random.shuffle(special_objectives);
    plan.layout_order = random.next();
    const int act = act_of(plan.level);
    plan.biome = landscapes.at(act);
    if (is_boss_level(plan.level)) plan.boss = boss_of_landscape[index_of(plan.biome)];
    if (plan.level % levels_in_act == place_of_special_objective) plan.objective = special_objectives.at(act);
}

std::vector<EnemyGroup> draw_groups(const ExpeditionRules& rules, int level, int enemies, Random random) {
    std::vector<GroupSpec> deck;
    std::ranges::copy_if(rules.groups, std::back_inserter(deck), [level](const GroupSpec& group) {
        return level >= group.from_level && level <= group.to_level;
    });
    random.shuffle(deck);
    std::vector<EnemyGroup> groups;
    for (int left = enemies; left > 0; left -= static_cast<int>(groups.back().kinds.size())) {
        groups.push_back({deck.at(groups.size() % deck.size()).kinds});
        groups.back().kinds.resize(std::min<std::size_t>(groups.back().kinds.size(), left));
    }
    return groups;
}

std::vector<EnemyGroup> draw_escorts(int count, Random random) {
    std::vector<EnemyGroup> escorts(count);
    for (EnemyGroup& escort : escorts) escort.kinds = {random.pick(classic_enemies)};
    return escorts;
}

void schedule_arrivals(std::vector<EnemyGroup>& groups, const LevelSpec& level, const TierSpec& tier) {
    for (int place = 1 - level.groups_at_the_start; EnemyGroup & group : groups)
        group.arrival_seconds =
            std::max(0, place++) * level.seconds_between_groups * tier.waiting_percent / 100;
}

}

LevelPlan plan_of_level(const ExpeditionSetup& setup, const Rules& rules, int level) {
    const LevelSpec& spec = level_spec_of(rules, level);
    const Random enemy_stream(seed_of(setup, ExpeditionStream::enemies, level));
    LevelPlan plan{.level = level, .difficulty = setup.difficulty};
    plan_route(plan, Random(seed_of(setup, ExpeditionStream::route)));
    plan.groups = plan.boss ? draw_escorts(spec.enemies, enemy_stream)
                            : draw_groups(rules.expedition.value(), level, spec.enemies, enemy_stream);
    schedule_arrivals(plan.groups, spec, tier_spec_of(setup, rules));
    return plan;
}

}
