#include "voxel_tanks/battle/editions.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::battle {
namespace {

using Specs = std::vector<TankSpec>;

template <class... Changes>
void add_with_phases(Specs& specs, TankSpec spec, Changes... after_each_hit) {
    spec.hits = 1 + sizeof...(after_each_hit);
    specs.push_back(spec);
    ((++spec.from_hit, after_each_hit(spec), specs.push_back(spec)), ...);
}

void add_enemies(Specs& specs) {
    using enum TankKind;
    specs.insert(specs.end(),
                 {{.kind = dummy, .speed_percent = 70, .behaviour = Behaviour::patrol, .has_gun = false},
                  {.kind = bulwark,
                   .speed_percent = 85,
                   .turn_time = ticks(1400ms),
                   .behaviour = Behaviour::aggressive,
                   .armour = Armour::front},
                  {.kind = ram,
                   .behaviour = Behaviour::aggressive,
                   .armour = Armour::front_in_charge,
                   .has_gun = false,
                   .ability = Ability::charge,
                   .ability_time = 1s,
                   .cooldown = ticks(1200ms)},
                  {.kind = howitzer,
                   .speed_percent = 50,
                   .behaviour = Behaviour::defensive,
                   .has_gun = false,
                   .ability = Ability::lob,
                   .ability_time = ticks(1500ms),
                   .cooldown = 4s},
                  {.kind = mason,
                   .behaviour = Behaviour::defensive,
                   .ability = Ability::build,
                   .ability_time = ticks(2400ms),
                   .cooldown = ticks(500ms)},
                  {.kind = sapper,
                   .behaviour = Behaviour::patrol,
                   .ability = Ability::lay_mine,
                   .cooldown = ticks(2500ms)},
                  {.kind = ghost,
                   .speed_percent = 110,
                   .behaviour = Behaviour::patrol,
                   .cloaked = true,
                   .least_wind_up = ticks(900ms)}});
}

void add_juggernaut(Specs& specs) {
    add_with_phases(
        specs,
        {.kind = TankKind::juggernaut,
         .size = 4,
         .speed_percent = 90,
         .turn_time = ticks(400ms),
         .behaviour = Behaviour::aggressive,
         .armour = Armour::all_but_stunned_rear,
         .has_gun = false,
         .least_wind_up = ticks(900ms),
         .ability = Ability::charge,
         .ability_time = ticks(1400ms),
         .cooldown = 2s},
        [](TankSpec& spec) {
            spec.speed_percent = 120;
            spec.cooldown = 1s;
        },
        [](TankSpec& spec) { spec.mines_after_charge = 2; },
        [](TankSpec& spec) {
            spec.has_gun = true;
            spec.speed_percent = 140;
            spec.ability_time = 1s;
        });
}

void add_train(Specs& specs) {
    const TankSpec wagon{.kind = TankKind::wagon,
                         .armour = Armour::complete,
                         .gun_side = Direction::right,
                         .least_wind_up = ticks(1300ms)};
    TankSpec engine = wagon;
    engine.kind = TankKind::train;
    engine.speed_percent = 140;
    engine.ability = Ability::circle_field;
    engine.ability_time = ticks(4200ms);
    engine.cooldown = 5s;
    engine.followers = 3;
    engine.follower = TankKind::wagon;
    const auto speed_up = [](TankSpec& spec) {
        spec.speed_percent += 45;
        spec.ability_time -= ticks(250ms);
    };
    add_with_phases(specs, engine, speed_up, speed_up, speed_up);
    specs.push_back(wagon);
}

void add_citadel(Specs& specs) {
    add_with_phases(
        specs,
        {.kind = TankKind::citadel,
         .size = 4,
         .turn_time = ticks(500ms),
         .behaviour = Behaviour::defensive,
         .armour = Armour::complete,
         .has_gun = false,
         .least_wind_up = ticks(900ms),
         .ability = Ability::salvo,
         .ability_time = ticks(1800ms)},
        [](TankSpec& spec) { spec.has_gun = true; }, [](TankSpec& spec) { spec.lobs = 3; },
        [](TankSpec& spec) {
            spec.lobs = 5;
            spec.ability_time = ticks(1400ms);
        });
}

void add_echo(Specs& specs) {
    specs.push_back({.kind = TankKind::echo,
                     .hits = 5,
                     .armour = Armour::front,
                     .has_gun = false,
                     .ability = Ability::mimic,
                     .followers = 4,
                     .follower = TankKind::echo});
}

constexpr MissionRules first_mission_rules{.reaction_time = ticks(400ms),
                                           .arrival_warning = 2s,
                                           .shortest_fuse = ticks(150ms),
                                           .explosive_radius = 3,
                                           .mine_arming = 2s,
                                           .mines_of_each_tank = 4,
                                           .lob_radius = 2,
                                           .salvo_radius = 3,
                                           .shortest_lob = 6,
                                           .charge_speed = tiles_per_second(13),
                                           .boss_recovery = ticks(2500ms),
                                           .stun = ticks(3500ms),
                                           .echo_delay = 4s,
                                           .between_echoes = ticks(1200ms),
                                           .lamp_reach = 6,
                                           .revealed_by_shot = 1s,
                                           .depot_hits = 2,
                                           .base_hits = 6,
                                           .shield_pick_up = 6s,
                                           .speed_pick_up = 6s,
                                           .speed_pick_up_percent = 150,
                                           .clock_pick_up = 3s,
                                           .clock_slowdown = 2,
                                           .star_score = 10'000};

Rules campaign_edition_1(Difficulty difficulty) {
    Rules rules = rules_for(first_edition, difficulty).value();
    rules.countdown = Ticks::zero();
    rules.most_crates = 0;
    rules.kill_score = 0;
    rules.tactics.crate_race_distance = 24;
    rules.missions = first_mission_rules;
    for (const auto add : {add_enemies, add_juggernaut, add_train, add_citadel, add_echo}) add(rules.tanks);
    return rules;
}

Rules campaign_edition_2(Difficulty difficulty) {
    Rules rules = campaign_edition_1(difficulty);
    rules.missions.plated_tanks_detour = true;
    return rules;
}

Rules campaign_edition_3(Difficulty difficulty) {
    return campaign_edition_2(difficulty);
}

constexpr std::array campaign_editions{&campaign_edition_1, &campaign_edition_2, &campaign_edition_3};
static_assert(campaign_editions.size() == edition_number(current_campaign_edition));

}

std::optional<Rules> campaign_rules(Edition edition, Difficulty difficulty) {
    return rules_among(campaign_editions, edition, difficulty);
}

const Rules& campaign_rules() {
    static const Rules current = campaign_rules(current_campaign_edition, Difficulty::normal).value();
    return current;
}

}
