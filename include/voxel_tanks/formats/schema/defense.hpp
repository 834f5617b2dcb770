#pragma once

#include "voxel_tanks/formats/schema/branches.hpp"

namespace vt::formats {

inline constexpr int most_offers = 4;
inline constexpr int most_hazards = 1'000;
inline constexpr int most_undo_steps = 200;
inline constexpr Range road_length{2, std::int64_t{defense::board_cells} * defense::board_cells};
inline constexpr Range cell_number{0, defense::board_cells - 1};
inline constexpr Range tower_level{1, 40};

inline constexpr Range health{1, 10'000'000'000'000};
inline constexpr Range crowd{0, 100'000};
inline constexpr Range off_the_lane{-defense::cell_length, defense::cell_length};

template <>
inline constexpr auto schema_of<defense::Cell> =
    std::tuple{member("x", &defense::Cell::x, cell_number), member("y", &defense::Cell::y, cell_number)};

template <>
inline constexpr auto schema_of<defense::RoadCell> = [] {
    using T = defense::RoadCell;
    return std::tuple{member("cell", &T::cell), member("arrival", &T::arrival),
                      member("departure", &T::departure), member("muddy", &T::muddy)};
}();

template <>
inline constexpr auto schema_of<defense::Road> =
    std::tuple{member("cells", &defense::Road::cells, road_length)};

template <>
inline constexpr auto schema_of<defense::Board> = [] {
    using T = defense::Board;
    return std::tuple{member("road", &T::road), member("open_pads", &T::open_pads, {1, most_pads}),
                      member("buried_pads", &T::buried_pads, {0, most_pads})};
}();

template <>
inline constexpr auto schema_of<defense::Setup> = [] {
    using T = defense::Setup;
    return std::tuple{member("seed", &T::seed, all_64_bits), member("difficulty", &T::difficulty),
                      member("first_wave", &T::first_wave, {1, defense::last_starting_wave})};
}();

template <>
inline constexpr auto schema_of<defense::TowerSpec> = [] {
    using T = defense::TowerSpec;
    return std::tuple{member("price", &T::price, {1, 1'000}), member("damage", &T::damage, {1, 1'000}),
                      member("range", &T::range, {1, 1'000}),
                      member("reload", &T::reload, {1, tower_time.most})};
}();

template <>
inline constexpr auto schema_of<defense::AttackerSpec> = [] {
    using T = defense::AttackerSpec;
    return std::tuple{member("health_percent", &T::health_percent, {1, 1'000}),
                      member("crowd_percent", &T::crowd_percent, {0, 400}),
                      member("speed", &T::speed, {10, 1'000}),
                      member("lives_taken", &T::lives_taken, {0, 1'000})};
}();

template <>
inline constexpr auto schema_of<defense::TowerEffect> = [] {
    using T = defense::TowerEffect;
    return std::tuple{member("tower", &T::tower), member("effect", &T::effect)};
}();

template <>
inline constexpr auto schema_of<defense::Weakness> = [] {
    using T = defense::Weakness;
    return std::tuple{member("tower", &T::tower), member("attacker", &T::attacker),
                      member("percent", &T::damage_percent, {1, 100})};
}();

template <>
inline constexpr auto schema_of<defense::GuardOffset> = [] {
    using T = defense::GuardOffset;
    return std::tuple{member("ahead", &T::ahead, off_the_lane), member("aside", &T::aside, off_the_lane)};
}();

template <>
inline constexpr auto schema_of<defense::BoardSpec> = [] {
    using T = defense::BoardSpec;
    return std::tuple{member("shortest_road", &T::shortest_road, road_length),
                      member("longest_road", &T::longest_road, road_length),
                      member("mud_stretches", &T::mud_stretches, {1, 3}),
                      member("pads", &T::pads, {1, most_pads}),
                      member("open_pads", &T::open_pads, {1, most_pads})};
}();

template <>
inline constexpr auto schema_of<defense::Rules> = [] {
    using T = defense::Rules;
    return std::tuple{member("edition", &T::edition),
                      member("board", &T::board),
                      member("towers", &T::towers, {1, count_of<defense::TowerKind>}),
                      optional_member("tower_effects", &T::tower_effects, {0, count_of<defense::TowerKind>}),
                      optional_member("branching", &T::branching),
                      optional_member("sells_only_offers", &T::sells_only_offers),
                      optional_member("builds_during_waves", &T::builds_during_waves),
                      member("weaknesses", &T::weaknesses, {0, 100}),
                      member("damage_growth_percent", &T::damage_growth_percent, {100, 200}),
                      member("range_per_level", &T::range_per_level, {0, 100}),
                      member("highest_level", &T::highest_level, tower_level),
                      member("refund_percent", &T::refund_percent, percentage),
                      member("set_up_new", &T::set_up_new, tower_time),
                      member("set_up_moved", &T::set_up_moved, {1, tower_time.most}),
                      member("mortar_victims", &T::mortar_victims, {1, 100}),
                      member("mortar_spread", &T::mortar_spread, {0, 1'000}),
                      member("first_chill_percent", &T::first_chill_percent, percentage),
                      member("chill_per_level", &T::chill_per_level, percentage),
                      member("deepest_chill_percent", &T::deepest_chill_percent, percentage),
                      member("chill_lasts", &T::chill_lasts, tower_time),
                      member("first_clearing", &T::first_clearing, {0, 1'000}),
                      member("clearing_growth_percent", &T::clearing_growth_percent, {100, 200}),
                      member("clearing_price_step", &T::clearing_price_step, {1, 1'000}),
                      member("undo_steps", &T::undo_steps, {1, most_undo_steps}),
                      member("breeds", &T::attacker_specs),
                      member("tiers", &T::tiers, {1, 20}),
                      member("guards", &T::guards, {0, 8}),
                      member("base_wave_health", &T::base_wave_health, {1, 10'000}),
                      member("wave_health_per_wave", &T::wave_health_per_wave, {0, 1'000}),
                      member("wave_health_per_wave_squared", &T::wave_health_per_wave_squared, {0, 100}),
                      member("least_boss_share_percent", &T::least_boss_share_percent, percentage),
                      member("waves_to_double_health", &T::waves_to_double_health, {1, 1'000'000}),
                      member("health_percent", &T::health_percent, {1, 1'000}),
                      member("base_crowd", &T::base_crowd, {1, 100}),
                      member("waves_per_extra_attacker", &T::waves_per_extra_attacker, {1, 4}),
                      member("current_tier_percent", &T::current_tier_percent, percentage),
                      member("mud_speed_percent", &T::mud_speed_percent, {1, 100}),
                      member("attacker_spacing", &T::attacker_spacing, tower_time),
                      member("boss_spacing", &T::boss_spacing, tower_time),
                      member("closest_boss_ranks", &T::closest_boss_ranks, {1, tower_time.most}),
                      member("longest_entry", &T::longest_entry, {0, Ticks{10min}.count()}),
                      member("starting_gold", &T::starting_gold),
                      member("base_wave_gold", &T::base_wave_gold, {0, 100'000}),
                      member("wave_gold_growth", &T::wave_gold_growth, {0, 10'000}),
                      member("kill_gold_percent", &T::kill_gold_percent, percentage),
                      member("lives", &T::lives, {1, 1'000'000}),
                      member("score_factor", &T::score_factor, {1, 100})};
}();

template <>
inline constexpr auto schema_of<defense::Tower> = [] {
    using T = defense::Tower;
    return std::tuple{member("kind", &T::kind),
                      member("level", &T::level, tower_level),
                      member("aim", &T::aim),
                      member("setting_up", &T::setting_up, tower_time),
                      member("reload", &T::reload, tower_time),
                      optional_member("ranks", &T::ranks, {0, defense::master_rank}),
                      optional_member("recharge", &T::recharge, tower_time),
                      optional_member("silenced", &T::silenced, tower_time),
                      optional_member("next_pulse", &T::next_pulse, tower_time)};
}();

template <>
inline constexpr auto schema_of<defense::Pad> = [] {
    using T = defense::Pad;
    return std::tuple{member("id", &T::id, {0, most_pads - 1}),
                      member("cell", &T::cell),
                      member("buried", &T::buried),
                      member("tower", &T::tower),
                      optional_member("flooded", &T::flooded),
                      optional_member("raised", &T::raised)};
}();

template <>
inline constexpr auto schema_of<defense::Offer> = [] {
    using T = defense::Offer;
    return std::tuple{member("kind", &T::kind), member("level", &T::level, tower_level),
                      member("price", &T::price), member("sold", &T::sold)};
}();

template <>
inline constexpr auto schema_of<defense::BuildState> = [] {
    using T = defense::BuildState;
    return std::tuple{
        member("gold", &T::gold, amount), member("clearing_price", &T::clearing_price, {0, 1'000'000}),
        member("pads", &T::pads, {1, most_pads}), optional_member("offers", &T::offers, {0, most_offers})};
}();

template <>
inline constexpr auto schema_of<defense::Spawn> = [] {
    using T = defense::Spawn;
    return std::tuple{
        member("breed", &T::attacker_kind),       member("tier", &T::tier, stage_number),
        member("health", &T::health, health),     member("bounty", &T::bounty),
        member("enters_at", &T::enters_at),       optional_member("shortcut", &T::shortcut, place_on_road),
        member("ahead", &T::ahead, off_the_lane), member("aside", &T::aside, off_the_lane)};
}();

template <>
inline constexpr auto schema_of<defense::Attacker> = [] {
    using T = defense::Attacker;
    return std::tuple{
        member("recruit", &T::spawn),
        member("squad", &T::escort_group),
        member("health", &T::health, health),
        member("travelled", &T::travelled, {-3 * defense::cell_length, 150 * defense::cell_length}),
        member("pace", &T::speed, {0, tile_length}),
        member("position", &T::position),
        member("chill_percent", &T::chill_percent, percentage),
        member("chilled", &T::chilled, tower_time),
        optional_member("haste_percent", &T::haste_percent, percentage),
        optional_member("afflictions", &T::afflictions)};
}();

template <>
inline constexpr auto schema_of<defense::State> = [] {
    using T = defense::State;
    return std::tuple{member("wave", &T::wave, stage_number),
                      member("phase", &T::phase),
                      member("lives", &T::lives),
                      member("score", &T::score, amount),
                      member("kill_score", &T::kill_score, amount),
                      member("kills", &T::kills, amount),
                      member("now", &T::now),
                      member("wave_time", &T::wave_time),
                      member("estate", &T::build_state),
                      member("undo_steps", &T::undo_steps, {0, most_undo_steps}),
                      member("road", &T::road),
                      member("recruits", &T::spawns, crowd),
                      member("entered", &T::entered, crowd),
                      member("attackers", &T::attackers, crowd),
                      optional_member("hazards", &T::hazards, {0, most_hazards})};
}();

template <>
inline constexpr auto schema_of<replay::DefenseMatch> =
    std::tuple{member("state", &replay::DefenseMatch::state)};

template <>
inline constexpr auto schema_of<replay::DefenseMatch::Memory> = std::tuple{};

}
