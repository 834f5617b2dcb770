#include "counters.hpp"

#include <set>

#include "../widgets/parts.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::screens {
namespace {

using battle::ThingKind;

constexpr std::size_t most_counters = 3;

Counter enemy_counter(const BattleHudModel& model, battle::TankKind kind) {
    const auto is_counted = [kind](const battle::Tank& tank) {
        return tank.lives > 0 && tank.kind == kind && !tank.leader;
    };
    return {scene::tank_pose(model.services.sprites.library(), kind, {}),
            static_cast<int>(std::ranges::count_if(model.state().tanks, is_counted))};
}

void add_objective(std::vector<Counter>& counters, const BattleHudModel& model) {
    const battle::State& state = model.state();
    const battle::Rules& rules = model.game.rules();
    const voxel::Library& library = model.services.sprites.library();
    const auto add_thing = [&](ThingKind kind, int count) {
        counters.push_back({scene::thing_pose(library, kind, model.services.settings().paint), count,
                            kind == ThingKind::base});
    };
    const auto base = std::ranges::find(state.things, ThingKind::base, &battle::Thing::kind);
    if (const auto shells = shells_left(state))
        counters.push_back({scene::StyledModel{library.model("things/shell"),
                                               {.angle = scene::angle_of(scene::turns_of(Direction::right)),
                                                .barrel = theme::accent}},
                            *shells});
    if (state.terms->objective == battle::Objective::depots)
        add_thing(ThingKind::depot, count_of_things(state, ThingKind::depot));
    if (state.terms->objective == battle::Objective::exit)
        add_thing(ThingKind::exit, count_of_things(state, ThingKind::exit));
    if (state.terms->objective == battle::Objective::defend)
        add_thing(ThingKind::base,
                  base == state.things.end() ? 0 : rules.missions.base_hits - base->hits_taken);
}

}

std::vector<Counter> counters_of(const BattleHudModel& model) {
    const battle::State& state = model.state();
    std::vector<Counter> counters;
    if (!state.terms) {
        for (const battle::TankKind kind : battle::classic_enemies)
            counters.push_back(enemy_counter(model, kind));
        return counters;
    }
    add_objective(counters, model);
    if (boss_in(state, model.game.rules()) != nullptr) return counters;
    std::set<battle::TankKind, std::greater<>> kinds;
    for (const battle::Tank& tank : state.tanks)
        if (tank.side() == battle::Side::enemies && !tank.leader) kinds.insert(tank.kind);
    if (counters.size() + kinds.size() <= most_counters)
        for (const battle::TankKind kind : kinds) counters.push_back(enemy_counter(model, kind));
    else if (!kinds.empty() && counters.size() < most_counters)
        counters.push_back({std::nullopt, enemies_left(state)});
    return counters;
}

}
