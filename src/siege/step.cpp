#include "voxel_tanks/siege/step.hpp"

#include "systems.hpp"
#include "voxel_tanks/defense/systems.hpp"

namespace vt::siege {
namespace {

void on_site(StepContext& context, void (&system)(defense::State&, const defense::Rules&, defense::Events&)) {
    context.run<defense::Event>(
        [&](defense::Events& events) { system(context.state.site, context.site, events); });
}

void advance_attackers(defense::State& site, const defense::Rules& rules, defense::Events& events) {
    spawn_attackers(site, events);
    move_attackers(site, rules);
}

void tally_damage(Tally& tally, const Events& events) {
    for (const Event& event : events) {
        const auto* on_site = std::get_if<defense::Event>(&event);
        if (const auto* hit = std::get_if<ShellHit>(&event)) tally.tank_damage += hit->dealt;
        if (const auto* fired = std::get_if<defense::TowerFired>(on_site)) tally.tower_damage += fired->dealt;
        if (const auto* hit = std::get_if<defense::HazardHit>(on_site))
            (hit->pad ? tally.tower_damage : tally.tank_damage) += hit->dealt;
    }
}

void park_tank(StepContext& context) {
    State& state = context.state;
    const battle::Tank driven = state.tank();
    state.tank() = {.home = driven.home,
                    .position = battle::hull_centre(driven.alive ? driven.tile() : driven.home),
                    .facing = driven.facing,
                    .lives = tank_lives,
                    .shots_fired = driven.shots_fired};
    state.field.shells.clear();
    state.field.lobs.clear();
    state.charges.clear();
    if (!driven.alive)
        context.events.emplace_back(
            battle::Event{battle::TankSpawned{driven.id, driven.kind, state.tank().position}});
}

void declare_victory(StepContext& context) {
    State& state = context.state;
    state.won = true;
    state.site.wave = last_wave;
    state.site.score += (context.rules.victory_score + context.rules.score_per_life * state.site.lives) *
                        context.site.score_factor;
    context.events.emplace_back(Victory{state.site.score});
}

void end_wave(StepContext& context) {
    State& state = context.state;
    park_tank(context);
    if (state.site.phase == defense::Phase::lost) return;
    if (state.site.wave > last_wave) return declare_victory(context);
    if (is_boss_wave(context.site, state.site.wave - 1)) offer_pacts(state);
    state.deals = 0;
    deal_offers(state, context.rules);
}

void run_wave(StepContext& context) {
    on_site(context, advance_attackers);
    use_traits(context);
    drive_tank(context);
    charge_shells(context);
    land_shells(context);
    crush_tank(context);
    on_site(context, defense::fire_towers);
    on_site(context, defense::trigger_hazards);
    split_bosses(context);
    on_site(context, defense::collect_bounties);
    on_site(context, defense::damage_base);
    on_site(context, defense::decide_wave);
    tally_damage(context.state.tally, context.events);
    if (!context.state.is_in_wave()) end_wave(context);
}

}

Events step(State& state, const Rules& rules, const Commands& commands) {
    if (state.is_over()) return {};
    StepContext context{state, rules};
    state.now += one_tick;
    execute_commands(context, commands);
    if (state.is_in_wave()) run_wave(context);
    state.score = state.site.score;
    return std::move(context.events);
}

}
