#include "voxel_tanks/battle/level.hpp"

namespace vt::battle {
namespace {

void add_tank(State& state, TankKind kind, Tile start, int lives) {
    state.tanks.push_back({.id = static_cast<TankId>(state.tanks.size()),
                           .kind = kind,
                           .home = start,
                           .position = hull_centre(start),
                           .facing = opening_facing(kind, start),
                           .lives = lives});
}

State open_level(const Setup& setup, const Rules& rules, const Map& map, int level) {
    State state{.level = level,
                .field = {.terrain = map.terrain},
                .random = Random(hash_combine(setup.seed, level)),
                .enemy_speed = enemy_speed(rules, level),
                .countdown = rules.countdown,
                .next_crate = rules.first_crate};
    for (const Tile start : map.player_starts) add_tank(state, TankKind::player, start, rules.lives);
    std::vector<TankKind> roster = enemy_roster(rules, setup.enemies);
    state.random.shuffle(roster);
    for (std::size_t enemy = 0; enemy < roster.size(); ++enemy)
        add_tank(state, roster[enemy], map.enemy_starts[enemy], 1);
    return state;
}

}

Direction opening_facing(TankKind kind, Tile start) {
    return kind != TankKind::player && start.y < field_tiles / 2 ? Direction::down : Direction::up;
}

Map map_of_level(const Setup& setup, const Rules& rules, int level) {
    return with_starts(setup.custom_map ? *setup.custom_map : generate_map(rules, setup.seed, level),
                       setup.players, setup.enemies, setup.placement);
}

State first_level(const Setup& setup, const Rules& rules, const Map& map) {
    return open_level(setup, rules, map, setup.first_level);
}

State level_after(const State& cleared, const Setup& setup, const Rules& rules, const Map& map) {
    State state = open_level(setup, rules, map, cleared.level + 1);
    for (const Tank& player : players_in(cleared))
        state.tank(player.id).lives = std::min(rules.lives, player.lives + rules.lives_regained);
    state.now = cleared.now;
    state.score = cleared.score;
    return state;
}

Events opening_events(const State& state) {
    Events events{LevelStarted{state.level, enemy_count(state), state.enemy_speed}};
    for (const Tank& tank : state.tanks)
        if (tank.alive) events.emplace_back(TankSpawned{tank.id, tank.kind, tank.position});
    events.emplace_back(CountdownTicked{static_cast<int>(state.countdown / 1s)});
    return events;
}

}
