#include "voxel_tanks/battle/level.hpp"

namespace vt::battle {
namespace {

Direction towards_middle(Tile start) {
    return start.y < field_tiles / 2 ? Direction::down : Direction::up;
}

void enlist(State& state, TankKind kind, Tile start, int lives) {
    state.tanks.push_back({.id = static_cast<TankId>(state.tanks.size()),
                           .kind = kind,
                           .home = start,
                           .position = hull_centre(start),
                           .facing = kind == TankKind::player ? Direction::up : towards_middle(start),
                           .lives = lives});
}

State open_level(const Setup& setup, const Rules& rules, int level, int lives) {
    const Map map =
        with_starts(setup.custom_map ? *setup.custom_map : generate_map(setup.seed, level), 1, setup.enemies);
    State state{.level = level,
                .field = {.terrain = map.terrain},
                .random = Random(derived(setup.seed, level)),
                .enemy_speed = enemy_speed(rules, level),
                .countdown = rules.countdown,
                .next_crate = rules.first_crate};
    enlist(state, TankKind::player, map.player_starts.front(), lives);
    std::vector<TankKind> roster = enemy_roster(rules, setup.enemies);
    state.random.shuffle(roster);
    for (std::size_t enemy = 0; enemy < roster.size(); ++enemy)
        enlist(state, roster[enemy], map.enemy_starts[enemy], 1);
    return state;
}

}

State first_level(const Setup& setup, const Rules& rules) {
    return open_level(setup, rules, setup.first_level, rules.lives);
}

State level_after(const State& cleared, const Setup& setup, const Rules& rules) {
    const int lives = std::min(rules.lives, cleared.tank(first_player).lives + 1);
    State state = open_level(setup, rules, cleared.level + 1, lives);
    state.now = cleared.now;
    state.score = cleared.score;
    return state;
}

Events opening_events(const State& state) {
    Events events{LevelStarted{state.level, enemy_count(state), state.enemy_speed}};
    for (const Tank& tank : state.tanks) events.emplace_back(TankSpawned{tank.id, tank.kind, tank.position});
    events.emplace_back(CountdownTicked{static_cast<int>(state.countdown / 1s)});
    return events;
}

}
