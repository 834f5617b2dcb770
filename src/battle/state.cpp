#include "voxel_tanks/battle/state.hpp"

#include "voxel_tanks/core/sight.hpp"

namespace vt::battle {

namespace {

bool is_near_torches(const State& state, const Rules& rules, const Tank& tank) {
    if (!state.terms || state.terms->biome != Biome::ruins) return false;
    return std::ranges::any_of(
        tiles_touched(tank.position, tiles(rules.missions.lamp_reach)),
        [&](Tile tile) { return state.field.terrain.value_or(tile, Terrain::open) == Terrain::solid; });
}

}

std::span<const Tank> players_in(const State& state) {
    return {state.tanks.begin(), std::ranges::find(state.tanks, Side::enemies, &Tank::side)};
}

int enemy_count(const State& state) {
    return static_cast<int>(std::ranges::count(state.tanks, Side::enemies, &Tank::side));
}

int enemies_left(const State& state) {
    return static_cast<int>(std::ranges::count_if(
        state.tanks, [](const Tank& tank) { return tank.lives > 0 && tank.side() == Side::enemies; }));
}

bool is_won(Outcome outcome) {
    return outcome == Outcome::won || outcome == Outcome::won_with_last_life;
}

bool is_occupied(const State& state, Tile spot) {
    return std::ranges::any_of(state.tanks, [&](const Tank& tank) {
        return tank.alive && hull_covers(tank, hull_centre(spot), hull_size);
    });
}

int count_of_things(const State& state, ThingKind kind) {
    return static_cast<int>(std::ranges::count(state.things, kind, &Thing::kind));
}

TerrainGrid with_solid_things(const State& state, Terrain stand_in) {
    TerrainGrid terrain = state.field.terrain;
    for (const Thing& thing : state.things)
        if (is_solid(thing.kind))
            for (const Tile tile : tiles_under(thing.spot)) terrain[tile] = stand_in;
    return terrain;
}

bool is_visible(const State& state, const Rules& rules, const Tank& tank) {
    if (!spec_of(rules, tank).cloaked) return true;
    const auto lights_it = [&](const Thing& thing) {
        return thing.kind == ThingKind::lamp &&
               within(hull_centre(thing.spot), tank.position, tiles(rules.missions.lamp_reach));
    };
    return tank.wind_up || tank.reload > rules.reload - rules.missions.revealed_by_shot ||
           in_mud(state.field, tank.position) || std::ranges::any_of(state.things, lights_it) ||
           is_near_torches(state, rules, tank);
}

bool joins_hunt(const State& state, const Rules& rules, const Tank& tank) {
    if (state.since_kill < rules.tactics.hunt_after || !tank.alive || tank.side() != Side::enemies)
        return false;
    if (!state.terms) return true;
    const TankSpec& spec = spec_of(rules, tank);
    return state.terms->objective == Objective::destroy && !state.terms->ration && spec.has_gun &&
           !spec.is_boss() && spec.behaviour != Behaviour::none && !tank.posting.holds_position;
}

bool in_mud(const Field& field, Point position) {
    return touches(field.terrain, position, [](Terrain terrain) { return terrain == Terrain::mud; });
}

Speed top_speed(const State& state, const Rules& rules, const Tank& tank) {
    const bool is_player = tank.side() == Side::players;
    Speed speed =
        is_player ? rules.player_speed : state.enemy_speed * spec_of(rules, tank).speed_percent / 100;
    if (running(tank.boost)) speed = speed * rules.missions.speed_pick_up_percent / 100;
    return is_player && running(state.players_slowed) ? speed / rules.missions.clock_slowdown : speed;
}

}
