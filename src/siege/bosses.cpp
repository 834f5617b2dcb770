#include "systems.hpp"
#include "voxel_tanks/battle/hazards.hpp"
#include "voxel_tanks/defense/strike.hpp"

namespace vt::siege {
namespace {

using defense::Attacker;
using defense::AttackerKind;

constexpr int first_group_of_minions = 1'000;
constexpr int minion_haste_percent = 35;
constexpr Length minion_lane = tile_length * 2 / 3;

bool is_boss(const Attacker& attacker) {
    return attacker.spawn.attacker_kind == AttackerKind::boss;
}

bool guards(const Attacker& guard, const Attacker& boss) {
    return !is_boss(guard) && guard.escort_group == boss.escort_group && guard.health > 0;
}

void spawn_pair(StepContext& context, const Attacker& boss, int health_percent) {
    defense::State& site = context.state.site;
    for (const int side : {-1, 1}) {
        const defense::Spawn spawn{.attacker_kind = AttackerKind::minion,
                                   .tier = boss.spawn.tier,
                                   .health = std::max<Health>(1, boss.spawn.health * health_percent / 100),
                                   .aside = side * minion_lane};
        site.attackers.push_back({.spawn = spawn,
                                  .escort_group = first_group_of_minions + context.state.minions_spawned++,
                                  .health = spawn.health,
                                  .travelled = boss.travelled,
                                  .position = boss.position,
                                  .haste_percent = minion_haste_percent});
        context.events.emplace_back(
            defense::Event{defense::AttackerSpawned{site.wave, AttackerKind::minion, spawn.tier}});
    }
}

void silence_nearest_tower(StepContext& context, const Attacker& boss, const TraitSpec& spec) {
    const auto remoteness = [&](const defense::Pad& pad) {
        const Point offset = centre_of(pad.cell) - boss.position;
        return std::pair{!pad.tower, std::abs(offset.x) + std::abs(offset.y)};
    };
    defense::Pad& nearest = *std::ranges::min_element(context.state.site.build_state.pads, {}, remoteness);
    if (!nearest.tower ||
        !within(centre_of(nearest.cell), boss.position, defense::range_units(spec.strength)))
        return;
    nearest.tower->silenced = spec.interval + one_tick;
    context.events.emplace_back(TraitUsed{Trait::silencer, boss.position, centre_of(nearest.cell)});
}

void heal_guards(StepContext& context, const Attacker& boss, const TraitSpec& spec) {
    for (Attacker& guard : context.state.site.attackers) {
        if (!guards(guard, boss) || guard.health == guard.spawn.health) continue;
        guard.health = std::min(guard.spawn.health, guard.health + guard.spawn.health * spec.strength / 100);
        context.events.emplace_back(TraitUsed{Trait::healer, boss.position, guard.position});
    }
}

void drop_swarm(StepContext& context, const Attacker& boss, const TraitSpec& spec) {
    spawn_pair(context, boss, spec.strength);
    context.events.emplace_back(TraitUsed{Trait::carrier, boss.position, boss.position});
}

void speed_up(StepContext& context, const Attacker& boss, const TraitSpec& spec) {
    std::vector<Attacker>& attackers = context.state.site.attackers;
    const auto left =
        std::ranges::count_if(attackers, [&](const Attacker& guard) { return guards(guard, boss); });
    const int haste =
        spec.strength * static_cast<int>(std::max<std::ptrdiff_t>(0, std::ssize(context.site.guards) - left));
    if (haste == boss.haste_percent) return;
    std::ranges::find(attackers, boss.escort_group, &Attacker::escort_group)->haste_percent = haste;
    context.events.emplace_back(TraitUsed{Trait::berserker, boss.position, boss.position});
}

void shell_tank(StepContext& context, const Attacker& boss, const TraitSpec&) {
    battle::State& field = context.state.field;
    const battle::Tank& tank = context.state.tank();
    if (!tank.alive || !field.lobs.empty()) return;
    const int radius = context.rules.field.missions.lob_radius;
    field.lobs.push_back({tank.id, boss.position, tank.tile(), radius,
                          warning_time(field, context.rules.field, tiles(radius) + battle::hull_size)});
    context.events.emplace_back(TraitUsed{Trait::gunner, boss.position, tank.position});
}

void wait_for_death(StepContext&, const Attacker&, const TraitSpec&) {}

constexpr auto trait_actions =
    one_for_each<Trait>(silence_nearest_tower, heal_guards, wait_for_death, drop_swarm, speed_up, shell_tank);

std::vector<Attacker> bosses_on(const defense::State& site) {
    std::vector<Attacker> bosses;
    std::ranges::copy_if(site.attackers, std::back_inserter(bosses), is_boss);
    return bosses;
}

std::vector<Trait> traits_of_wave(const StepContext& context) {
    return traits_in_era(context.state, context.rules, era_of_wave(context.rules, context.state.site.wave));
}

}

void use_traits(StepContext& context) {
    for (const Attacker& boss : bosses_on(context.state.site)) {
        if (!is_in_play(boss)) continue;
        for (const Trait trait : traits_of_wave(context))
            if (const TraitSpec& spec = context.rules.of(trait);
                (context.state.site.wave_time - boss.spawn.enters_at) % spec.interval == Ticks::zero())
                trait_actions[index_of(trait)](context, boss, spec);
    }
}

void split_bosses(StepContext& context) {
    for (const Attacker& boss : bosses_on(context.state.site)) {
        if (boss.health > 0 || std::ranges::count(traits_of_wave(context), Trait::splitter) == 0) continue;
        spawn_pair(context, boss, context.rules.of(Trait::splitter).strength);
        context.events.emplace_back(TraitUsed{Trait::splitter, boss.position, boss.position});
    }
}

}
