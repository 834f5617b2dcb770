#include "voxel_tanks/battle/editions.hpp"

#include "voxel_tanks/defense/editions.hpp"
#include "voxel_tanks/siege/rules.hpp"

namespace vt::siege {
namespace {

using defense::AttackerKind;
using defense::Effect;
using defense::TowerKind;

defense::BranchRules first_branches() {
    return {.branches = {{Effect::pierce, 1, 3, 110},
                         {Effect::strip, 15, 30, 120},
                         {Effect::spin_up, 7, 15, 100},
                         {Effect::mark, 25, 50, 110},
                         {Effect::burn, 18, 36, 100},
                         {Effect::mine, 4, 8, 125},
                         {Effect::shatter, 50, 100, 130},
                         {Effect::stop, 55, 90, 130}},
            .pierce_length = tiles(13),
            .pierce_width = tiles(1),
            .most_spin_ups = 12,
            .mark_lasts = ticks(1500ms),
            .mark_range = 40,
            .burn_lasts = 3s,
            .burn_interval = ticks(500ms),
            .hazard_reach = tiles(3) / 2,
            .shatter_lasts = 2s,
            .pulse_interval = 4s,
            .steady_after_stop = 2s,
            .raised_damage_percent = 150};
}

defense::Rules first_site(Difficulty difficulty) {
    defense::Rules site = defense::rules_for(first_edition, difficulty).value();
    site.board = {.shortest_road = 34, .longest_road = 38, .mud_stretches = 1, .pads = 17, .open_pads = 14};
    site.branching = first_branches();
    site.sells_only_offers = true;
    site.builds_during_waves = false;
    site.weaknesses = {{TowerKind::gatling, AttackerKind::armoured, 50},
                       {TowerKind::gatling, AttackerKind::heavy, 70},
                       {TowerKind::mortar, AttackerKind::fast, 50},
                       {TowerKind::cannon, AttackerKind::swarm, 50}};
    for (defense::TowerSpec& spec : site.towers) spec.range += 15;
    site.highest_level = 8;
    site.mortar_spread = 60;
    site.first_clearing = 100;
    for (defense::AttackerSpec& spec : site.attacker_specs) spec.speed = spec.speed * 93 / 100;
    site.attacker_specs[index_of(AttackerKind::boss)] = {
        .health_percent = 270, .speed = 45, .lives_taken = 3};
    site.attacker_spacing = ticks(900ms);
    site.boss_spacing = 4s;
    site.longest_entry = 21s;
    site.base_wave_health = 125;
    site.wave_health_per_wave = 0;
    site.wave_health_per_wave_squared = 6;
    site.waves_to_double_health = 1;
    site.least_boss_share_percent = 50;
    site.health_percent = one_for_each<Difficulty>(55, 100, 115)[index_of(difficulty)];
    site.starting_gold = 260;
    site.base_wave_gold = 125;
    site.wave_gold_growth = 9;
    return site;
}

battle::Rules first_field() {
    battle::Rules field = battle::rules_for(first_edition, Difficulty::normal).value();
    field.most_crates = 0;
    field.player_speed = battle::tiles_per_second(7);

    field.shell_speed = battle::tiles_per_second(24);
    field.respawn_delay = 3s;
    field.missions.reaction_time = ticks(700ms);
    field.missions.lob_radius = 2;
    return field;
}

auto first_traits() {
    return one_for_each<Trait>(TraitSpec{.health_percent = 80, .strength = 150, .interval = ticks(500ms)},
                               TraitSpec{.health_percent = 90, .strength = 50, .interval = 1s},
                               TraitSpec{.health_percent = 70, .strength = 22},
                               TraitSpec{.health_percent = 80, .strength = 4, .interval = 5s},
                               TraitSpec{.health_percent = 75, .strength = 10},
                               TraitSpec{.health_percent = 90, .interval = 5s});
}

auto first_pacts() {
    using enum BoardChange;
    return one_for_each<Pact>(
        PactTerms{.board_change = open_second_gate, .gold_percent = 30},
        PactTerms{.board_change = flood_bend}, PactTerms{.boss_traits = 1, .shares_branches = true},
        PactTerms{.board_change = dry_road, .range = 15},
        PactTerms{.lent_percent = 60, .rest_after_lending = 1s},
        PactTerms{.board_change = dig_ponds, .recharge_percent = -40},
        PactTerms{.board_change = clear_rubble, .speed_percent = 3},
        PactTerms{.board_change = bury_last_pads, .lives = 15},
        PactTerms{.board_change = raise_pads, .range = -10},
        PactTerms{.board_change = bury_first_pads, .price_percent = -15},
        PactTerms{.board_change = spread_mud, .ram_percent = 40}, PactTerms{.mines = 5});
}

Rules edition_1(Difficulty difficulty) {
    return {.site = first_site(difficulty),
            .field = first_field(),
            .charge = {.shell_damage = 12,
                       .lent = ticks(2500ms),
                       .recharge = 7s,
                       .area_percent = 30,
                       .duration_percent = 300,
                       .effect_radius = tiles(4),
                       .hit_reach = tiles(3) / 2,
                       .reach_per_tower = tile_length / 4},
            .traits = first_traits(),
            .pacts = first_pacts(),
            .first_era_with_two_traits = 3,
            .crush_reach = tiles(3) / 2,
            .second_gate_percent = 20,
            .second_gate_takes_every = 3,
            .deal_price = 10,
            .victory_score = 5'000,
            .score_per_life = 250};
}

constexpr std::array released_editions{&edition_1};
static_assert(released_editions.size() == edition_number(current_edition));

}

std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
    return rules_among(released_editions, edition, difficulty);
}

Rules rules_for(Difficulty difficulty) {
    return rules_for(current_edition, difficulty).value();
}

}
