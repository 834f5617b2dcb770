#include "systems.hpp"
#include "voxel_tanks/battle/step.hpp"
#include "voxel_tanks/defense/strike.hpp"

namespace vt::siege {
namespace {

constexpr Ticks between_rams = 1s;

void wreck_tank(StepContext& context) {
    context.run<battle::Event>([&](battle::Events& events) {
        run_over(context.state.field, context.rules.field, battle::first_player, events);
    });
}

void ram(StepContext& context, defense::Attacker& attacker, int percent) {
    const Health damage =
        health_of(context.site, context.state.site.wave, defense::AttackerKind::plain) * percent / 100;
    context.state.tally.tank_damage += apply_damage(attacker, context.site, {.damage = damage}, false);
    context.state.tank().shield = between_rams;
    context.events.emplace_back(TankRammed{attacker.position});
}

bool is_on_a_pact_mine(const State& state, const Rules& rules) {
    return terms_in_force(state, rules).mines > 0 &&
           std::ranges::any_of(state.site.hazards, [&](const defense::Hazard& hazard) {
               return hazard.kind == defense::HazardKind::mine &&
                      within_square(state.site.road.point_at(hazard.place), state.tank().position,
                                    tile_length);
           });
}

}

void drive_tank(StepContext& context) {
    State& state = context.state;
    state.tank().lives = tank_lives;
    context.run<battle::Event>([&](battle::Events& events) {
        run_field(state.field, context.rules.field, {state.steering}, events);
    });
}

void crush_tank(StepContext& context) {
    const battle::Tank& tank = context.state.tank();
    if (!tank.alive || running(tank.shield)) return;
    if (is_on_a_pact_mine(context.state, context.rules)) return wreck_tank(context);
    const int ram_percent = terms_in_force(context.state, context.rules).ram_percent;
    for (defense::Attacker& attacker : context.state.site.attackers) {
        if (!is_in_play(attacker) ||
            !within_square(attacker.position, tank.position, context.rules.crush_reach))
            continue;
        const bool can_ram = ram_percent > 0 && attacker.spawn.attacker_kind != defense::AttackerKind::boss;
        return can_ram ? ram(context, attacker, ram_percent) : wreck_tank(context);
    }
}

}
