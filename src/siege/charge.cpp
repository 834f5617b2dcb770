#include "voxel_tanks/siege/charge.hpp"

#include "systems.hpp"
#include "voxel_tanks/defense/strike.hpp"

namespace vt::siege {
namespace {

Charge& charge_for(State& state, const Rules& rules, const battle::Shell& shell) {
    const auto found = std::ranges::find(state.charges, shell.shot_number, &Charge::shot_number);
    if (found != state.charges.end()) return *found;
    return state.charges.emplace_back(Charge{shell.shot_number, {.damage = rules.charge.shell_damage}});
}

bool is_over(const battle::Shell& shell, const defense::Pad& pad) {
    const LineOfFire line{shell.origin, shell.direction};
    const Length past_centre = shell.travelled() - line.distance_to(centre_of(pad.cell));
    return line.crosses(pad) && past_centre >= -tile_length / 2 && past_centre < tile_length;
}

void lend(StepContext& context, defense::Pad& pad, const battle::Shell& shell) {
    State& state = context.state;
    Charge& charge = charge_for(state, context.rules, shell);
    defense::Tower& tower = pad.tower.value();
    charge.weapon = combined(charge.weapon, lent_by(pad, state, context.rules, context.site));
    charge.lenders.push_back(pad.id);
    tower.recharge = recharge_time(state, context.rules);
    tower.reload += terms_in_force(state, context.rules).rest_after_lending;
    context.events.emplace_back(ShellCharged{pad.id, tower.kind, static_cast<int>(charge.lenders.size()),
                                             charge.weapon.damage, shell.position, shell.direction});
}

std::optional<defense::TowerKind> last_lender_of(const Charge& charge, const State& state) {
    if (charge.lenders.empty()) return std::nullopt;
    return state.site.build_state.pad(charge.lenders.back()).tower.value_or(defense::Tower{}).kind;
}

bool touches(const battle::Shell& shell, const defense::Attacker& attacker, const StepContext& context) {
    const ChargeRules& rules = context.rules.charge;
    const Charge* charge = charge_of(context.state, shell);
    const int towers = charge == nullptr ? 0 : static_cast<int>(charge->lenders.size());
    const LineOfFire ahead{shell.position, shell.direction};
    return std::abs(ahead.distance_to(attacker.position)) < rules.hit_reach &&
           ahead.distance_beside(attacker.position) < half_width_of_shell(rules, towers);
}

void give_back(const Charge& charge, State& state) {
    for (const defense::PadId lender : charge.lenders)
        if (std::optional<defense::Tower>& tower = state.site.build_state.pad(lender).tower)
            tower->recharge = Ticks::zero();
}

void hit(StepContext& context, battle::Shell& shell, defense::Attacker& target) {
    const ChargeRules& rules = context.rules.charge;
    Charge& charge = charge_for(context.state, context.rules, shell);
    const defense::Shot shot{.weapon = charge.weapon,
                             .from = moved(target.position, opposite(shell.direction), tile_length),
                             .centre = target.position,
                             .radius = rules.effect_radius,
                             .duration_percent = rules.duration_percent,
                             .is_blast = charge.weapon.has(defense::Effect::splash)};
    const Health health = target.health;
    const auto in_play = [&] {
        return std::ranges::count_if(context.state.site.attackers, defense::is_in_play);
    };
    const auto before = in_play();
    Health dealt = 0;
    context.run<defense::Event>([&](defense::Events& events) {
        dealt = strike(context.state.site, context.site, shot, target, events);
    });
    charge.dealt += dealt;
    context.events.emplace_back(ShellHit{
        target.position, shell.direction, last_lender_of(charge, context.state),
        static_cast<int>(charge.lenders.size()), dealt, charge.dealt, static_cast<int>(before - in_play())});

    context.state.tally.best_shot =
        std::max({context.state.tally.best_shot, charge.dealt, charge.weapon.damage});
    charge.weapon.damage -= health;
    shell.spent = charge.weapon.damage <= 0;
}

}

LineOfFire line_of_fire(const battle::Tank& tank) {
    return {battle::on_nearest_lane(tank.position, tank.facing), tank.facing};
}

std::vector<const defense::Pad*> towers_on(const LineOfFire& line, std::span<const defense::Pad> pads) {
    std::vector<const defense::Pad*> crossed;
    for (const defense::Pad& pad : pads)
        if (pad.tower && line.crosses(pad)) crossed.push_back(&pad);
    std::ranges::sort(crossed, {},
                      [&](const defense::Pad* pad) { return line.distance_to(centre_of(pad->cell)); });
    return crossed;
}

Length half_width_of_shell(const ChargeRules& rules, int towers) {
    return rules.hit_reach + towers * rules.reach_per_tower;
}

bool can_lend(const defense::Tower& tower) {
    return !running(tower.recharge) && !running(tower.silenced);
}

Ticks recharge_time(const State& state, const Rules& rules) {
    return std::max(one_tick,
                    rules.charge.recharge * (100 + terms_in_force(state, rules).recharge_percent) / 100);
}

defense::Weapon lent_by(const defense::Pad& pad, const State& state, const Rules& rules,
                        const defense::Rules& site) {
    defense::Weapon weapon = weapon_on(pad, state.site.build_state.pads, site);
    const Ticks lent = rules.charge.lent * (100 + terms_in_force(state, rules).lent_percent) / 100;
    weapon.damage = weapon.damage * lent.count() / site.of(pad.tower.value().kind).reload.count();
    for (const defense::Effect area_effect : {defense::Effect::splash, defense::Effect::burn})
        weapon.strengths[index_of(area_effect)] =
            weapon.strength_of(area_effect) * rules.charge.area_percent / 100;
    return weapon;
}

defense::Weapon combined(defense::Weapon charge, const defense::Weapon& lent) {
    charge.damage += lent.damage;
    for (const defense::Effect effect : every<defense::Effect>())
        charge.add(effect, lent.strength_of(effect));
    return charge;
}

const Charge* charge_of(const State& state, const battle::Shell& shell) {
    const auto found = std::ranges::find(state.charges, shell.shot_number, &Charge::shot_number);
    return found == state.charges.end() ? nullptr : &*found;
}

void charge_shells(StepContext& context) {
    for (const battle::Shell& shell : context.state.field.shells)
        for (defense::Pad& pad : context.state.site.build_state.pads)
            if (pad.tower && can_lend(*pad.tower) && is_over(shell, pad)) lend(context, pad, shell);
}

void land_shells(StepContext& context) {
    std::vector<battle::Shell>& shells = context.state.field.shells;
    for (battle::Shell& shell : shells)
        for (defense::Attacker& attacker : context.state.site.attackers)
            if (!shell.spent && is_in_play(attacker) && touches(shell, attacker, context))
                hit(context, shell, attacker);
    std::erase_if(shells, [](const battle::Shell& shell) { return shell.spent; });
    std::erase_if(context.state.charges, [&](const Charge& charge) {
        const bool has_landed =
            std::ranges::count(shells, charge.shot_number, &battle::Shell::shot_number) == 0;
        if (has_landed && charge.dealt == 0) give_back(charge, context.state);
        return has_landed;
    });
}

}
