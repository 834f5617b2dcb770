#include "../steering.hpp"
#include "mission_play.hpp"
#include "targets.hpp"
#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int baiting_distance = 10;
constexpr int no_stone_behind_cost = 25 * tile_cost;

bool has_stone_behind(const Situation& situation, Tile spot, Direction charge) {
    const int range = situation.edge(spot, charge).breaching_range;
    const Tile last = moved(spot, charge, range + 1);
    return range >= 1 && last == nearest_spot_on_field(last);
}

TankCommand bait_into_stone(Blackboard& blackboard, const Situation& situation, const Tank& boss) {
    if (boss.ability.activity == Activity::stunned && !running(boss.shield))
        return assault(
            blackboard, situation,
            hit_only_by(boss.facing, {.at = boss.position, .best_distance = 5, .least_distance = 3}));
    const auto stop_cost = [&situation, from = boss.tile()](Tile spot) {
        const Direction charge = direction_to(from, spot);
        const int off_line = whole_tiles(std::abs(across(hull_centre(spot) - hull_centre(from), charge)));
        return std::max(0, baiting_distance - steps_between(spot, from)) * 4 * tile_cost +
               off_line * 2 * tile_cost +
               (has_stone_behind(situation, spot, charge) ? 0 : no_stone_behind_cost);
    };
    if (boss.is_busy() && boss.ability.activity != Activity::stunned) return {};
    return travel(blackboard, situation, {GoalKind::withdraw, boss.tile()},
                  [&] { return PathTarget{stop_cost}; });
}

TankCommand cut_coupling(Blackboard& blackboard, const Situation& situation, const Tank& engine) {
    const Railway railway(engine.home);
    const Length still_to_run =
        engine.is_busy() ? 0 : next_halt(situation.rules, engine) - engine.ability.distance;
    const Length distance = weak_coupling_distance(situation.rules, engine) + still_to_run;
    const Target target = hit_only_by(anticlockwise(railway.heading_at(distance)),
                                      {.at = railway.point_at(distance), .least_distance = 3});
    return engine.is_busy() && !running(engine.shield) ? assault(blackboard, situation, target)
                                                       : approach(blackboard, situation, target);
}

TankCommand draw_salvos(Blackboard& blackboard, const Situation& situation, const Thing& generator) {
    const Tank& self = situation.self;
    const int radius = situation.rules.missions.salvo_radius;
    if (!situation.state.lobs.empty()) return {};
    if (self.loaded() && blast_reaches_hull(situation.state.field.terrain, hull_centre(self.tile()), radius,
                                            hull_centre(generator.spot)))
        return shoot(direction_to(self.tile(), generator.spot));
    return lure_onto(blackboard, situation, generator.spot, radius);
}

bool would_hit_echo(const Situation& situation, const Tank& echo, Direction direction) {
    const auto route = route_ahead_of(situation.state, situation.rules, echo);
    const Point muzzle = moved(on_nearest_lane(situation.self.position, direction), direction, tile_length);
    const Length range = std::min(tiles(situation.edge(situation.self.tile(), direction).open_range + 1),
                                  tiles(situation.skill.range));
    for (int tick = 1; tick < std::ssize(route) && tick * situation.rules.shell_speed < range; ++tick)
        if (within_square(route[tick].position, moved(muzzle, direction, tick * situation.rules.shell_speed),
                          tile_length))
            return route[tick].facing != opposite(direction) && echo.shield.count() < tick;
    return false;
}

}

std::optional<TankCommand> shoot_echo(const Situation& situation) {
    if (!situation.self.loaded()) return std::nullopt;
    for (const Tank& echo : situation.state.tanks)
        if (echo.alive && is_echo(situation.rules, echo))
            for (const Direction direction : directions)
                if (would_hit_echo(situation, echo, direction)) return shoot(direction);
    return std::nullopt;
}

std::optional<TankCommand> fight_boss(Blackboard& blackboard, const Situation& situation) {
    const Tank* boss = boss_in(situation.state, situation.rules);
    if (boss == nullptr) return std::nullopt;
    const Ability ability = spec_of(situation.rules, *boss).ability;
    if (ability == Ability::charge) return bait_into_stone(blackboard, situation, *boss);
    if (ability == Ability::circle_field) return cut_coupling(blackboard, situation, *boss);
    if (const Thing* generator = nearest_thing(situation, ThingKind::generator))
        return draw_salvos(blackboard, situation, *generator);
    return search_field(blackboard, situation);
}

}
