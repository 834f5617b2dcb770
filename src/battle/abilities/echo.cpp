#include "../damage.hpp"
#include "../systems.hpp"
#include "abilities.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::battle {
namespace {

int place_of(const Tank& echo) {
    return static_cast<int>(echo.id) - static_cast<int>(echo.leader.value_or(echo.id));
}

Ticks delay_of(const Rules& rules, int place) {
    return rules.missions.echo_delay + place * rules.missions.between_echoes;
}

void record_trail(const AbilityContext& context) {
    State& state = context.state;
    const auto players = players_in(state);
    const auto followed = std::ranges::find(players, true, &Tank::alive);
    const bool is_broken = followed == players.end() ||
                           (!state.trail.empty() &&
                            !within_square(state.trail.back().position, followed->position, tile_length));
    if (is_broken) return state.trail.clear();
    state.trail.push_back({followed->position, followed->facing, followed->reload == context.rules.reload});
    if (Ticks{state.trail.size()} > delay_of(context.rules, context.spec.followers) + one_tick)
        state.trail.erase(state.trail.begin());
}

bool is_beside_a_player(const State& state, const Tank& echo) {
    return std::ranges::any_of(players_in(state), [&](const Tank& player) {
        return player.alive && within_square(player.position, echo.position, 2 * hull_size);
    });
}

void wait_to_appear(const AbilityContext& context, Tank& echo, std::span<const TrailPoint> route) {
    const Ticks trail_missing = delay_of(context.rules, place_of(echo)) + one_tick - Ticks{route.size()};
    const Ticks warning = context.rules.missions.arrival_warning;
    if (route.empty()) {
        echo.alive = false;
        echo.speed = 0;
        echo.respawn = warning + one_tick;
        return;
    }
    echo.respawn = std::max({echo.respawn - one_tick, trail_missing, Ticks::zero()});
    echo.position = route.front().position;
    if (echo.respawn == warning)
        context.events.emplace_back(TankActed{echo.id, TankAction::announced, echo.position});
    if (!echo.leader && is_beside_a_player(context.state, echo))
        echo.respawn = std::max(echo.respawn, one_tick);
    if (running(echo.respawn)) return;
    echo.alive = true;
    context.events.emplace_back(TankSpawned{echo.id, echo.kind, echo.position});
}

void follow_trail(const AbilityContext& context, Tank& echo) {
    const auto route = route_ahead_of(context.state, context.rules, echo);
    if (route.empty() || !echo.alive) return wait_to_appear(context, echo, route);
    const Point step = route.front().position - echo.position;
    echo.speed = std::abs(step.x) + std::abs(step.y);
    echo.position = route.front().position;
    echo.facing = route.front().facing;
    if (route.front().fired) launch_shell(context.state, context.rules, echo, context.events);
    run_over_tanks(context.state, context.rules, echo, context.events);
}

}

bool is_echo(const Rules& rules, const Tank& tank) {
    return spec_of(rules, tank).ability == Ability::mimic;
}

std::span<const TrailPoint> route_ahead_of(const State& state, const Rules& rules, const Tank& echo) {
    if (echo.lives == 0 || place_of(echo) > state.tank(echo.leader.value_or(echo.id)).hits_taken) return {};
    const auto points = static_cast<std::size_t>(delay_of(rules, place_of(echo)).count()) + 1;
    return std::span(state.trail).last(std::min(points, state.trail.size()));
}

void mimic_player(const AbilityContext& context) {
    record_trail(context);
    for (Tank& echo : context.state.tanks)
        if (echo.id == context.tank.id || echo.leader == context.tank.id) follow_trail(context, echo);
}

}
