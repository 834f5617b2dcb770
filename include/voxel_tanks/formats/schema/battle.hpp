#pragma once

#include "voxel_tanks/formats/schema/expedition.hpp"
#include "voxel_tanks/formats/schema/missions.hpp"
#include "voxel_tanks/formats/schema/schema.hpp"

namespace vt::formats {

template <>
inline constexpr auto schema_of<battle::Map> = [] {
    using T = battle::Map;
    return std::tuple{member("terrain", &T::terrain),
                      member("player_starts", &T::player_starts, {0, battle::most_players}),
                      member("enemy_starts", &T::enemy_starts, {0, field_area / 4}),
                      optional_member("mission", &T::mission)};
}();

template <>
inline constexpr auto schema_of<battle::Setup> = [] {
    using T = battle::Setup;
    return std::tuple{member("seed", &T::seed, all_64_bits),
                      member("difficulty", &T::difficulty),
                      member("enemies", &T::enemies, {1, battle::most_enemies}),
                      member("players", &T::players, {1, battle::most_players}),
                      member("first_level", &T::first_level, {1, battle::last_starting_level}),
                      member("custom_map", &T::custom_map),
                      member("placement", &T::placement)};
}();

template <>
inline constexpr auto schema_of<battle::RosterEntry> = std::tuple{
    member("kind", &battle::RosterEntry::kind), member("weight", &battle::RosterEntry::weight, {1, 100})};

template <>
inline constexpr auto schema_of<battle::Tactics> = [] {
    using T = battle::Tactics;
    return std::tuple{member("reaction", &T::reaction, reflex_time),
                      member("dodge_percent", &T::dodge_percent, percentage),
                      member("hunters_lead", &T::hunters_lead),
                      member("all_lead", &T::all_lead),
                      member("flanks", &T::flanks),
                      member("firing_range", &T::firing_range, tile_range),
                      member("sniping_range", &T::sniping_range, tile_range),
                      member("sight_range", &T::sight_range, tile_range),
                      member("hearing_range", &T::hearing_range, tile_range),
                      member("hunt_after", &T::hunt_after, short_time),
                      member("crate_race_distance", &T::crate_race_distance, driving_distance),
                      member("least_reaction_percent", &T::least_reaction_percent, percentage)};
}();

template <>
inline constexpr auto schema_of<battle::Rules> = [] {
    using T = battle::Rules;
    return std::tuple{
        member("edition", &T::edition),
        member("usual_enemies", &T::usual_enemies, {1, battle::most_enemies}),
        member("roster", &T::roster, {1, battle::most_enemies}),
        member("tactics", &T::tactics),
        member("player_speed", &T::player_speed, driving_speed),
        member("first_enemy_speed", &T::first_enemy_speed, driving_speed),
        member("enemy_speed_limit", &T::enemy_speed_limit, driving_speed),
        member("steep_levels", &T::steep_levels, {1, 10}),
        member("steep_gain_percent", &T::steep_gain_percent, {0, 15}),
        member("levels_to_half_remaining_speed", &T::levels_to_half_remaining_speed, {1, 1'000}),
        member("turn_on_the_spot", &T::turn_on_the_spot, reflex_time),
        member("roll_out", &T::roll_out, {0, tile_length}),
        member("mud_slowdown", &T::mud_slowdown, {1, 10}),
        member("shell_speed", &T::shell_speed, {battle::tiles_per_second(5), battle::tiles_per_second(60)}),
        member("reload", &T::reload, {1, reflex_time.most}),
        member("early_press", &T::early_press, short_time),
        member("wind_up", &T::wind_up, {1, reflex_time.most}),
        member("close_wind_up", &T::close_wind_up, reflex_time),
        member("close_range", &T::close_range, {0, tiles(field_tiles)}),
        member("wall_hits", &T::wall_hits, {1, 6}),
        member("first_crate", &T::first_crate, short_time),
        member("crate_interval", &T::crate_interval, short_time),
        member("most_crates", &T::most_crates, {0, 10}),
        member("nearest_crate_drop", &T::nearest_crate_drop, driving_distance),
        member("farthest_crate_drop", &T::farthest_crate_drop, driving_distance),
        member("crate_reach", &T::crate_reach, {0, tiles(field_tiles)}),
        member("shells_per_crate", &T::shells_per_crate, {1, 100}),
        member("least_blast_radius", &T::least_blast_radius, {1, 3}),
        member("most_blast_radius", &T::most_blast_radius, {3, blast_radius.most}),
        member("blast_growth", &T::blast_growth, blast_radius),
        member("countdown", &T::countdown, short_time),
        member("lives", &T::lives, {1, 9}),
        member("lives_regained", &T::lives_regained, {0, 9}),
        member("safe_respawn_distance", &T::safe_respawn_distance, {0, tiles(2 * field_tiles)}),
        member("respawn_delay", &T::respawn_delay, short_time),
        member("shield", &T::shield, short_time),
        member("kill_score", &T::kill_score, {0, 100'000}),
        member("time_score", &T::time_score, {0, 100'000}),
        member("time_score_grace", &T::time_score_grace, noticeable_time),
        member("score_factor", &T::score_factor, {1, 100}),
        member("sideways_map_percent", &T::sideways_map_percent, percentage),
        optional_member("tanks", &T::tanks, {1, 100}),
        optional_member("missions", &T::missions),
        optional_member("upgrades", &T::upgrades, {0, 100}),
        optional_member("expedition", &T::expedition)};
}();

template <>
inline constexpr auto schema_of<battle::Tank> = [] {
    using T = battle::Tank;
    return std::tuple{member("id", &T::id, tank_number),
                      member("kind", &T::kind),
                      member("home", &T::home),
                      member("position", &T::position),
                      member("facing", &T::facing),
                      member("alive", &T::alive),
                      member("lives", &T::lives, {0, 1'000'000}),
                      member("speed", &T::speed, {0, tile_length}),
                      member("standing", &T::standing),
                      member("turning", &T::turning, short_time),
                      member("reload", &T::reload, short_time),
                      member("wind_up", &T::wind_up, short_time),
                      member("shot_queued", &T::shot_queued),
                      member("shots_fired", &T::shots_fired),
                      member("shots_cancelled", &T::shots_cancelled),
                      member("explosive_shells", &T::explosive_shells),
                      member("blast_radius", &T::blast_radius, blast_radius),
                      member("shield", &T::shield),
                      member("respawn", &T::respawn, short_time),
                      member("alert", &T::alert),
                      optional_member("size", &T::size, {tiles(2), tiles(4)}),
                      optional_member("gun_side", &T::gun_side),
                      optional_member("hits_taken", &T::hits_taken, few),
                      optional_member("turning_to", &T::turning_to),
                      optional_member("boost", &T::boost, short_time),
                      optional_member("ability", &T::ability),
                      optional_member("leader", &T::leader, tank_number),
                      optional_member("posting", &T::posting),
                      optional_member("restraint", &T::restraint),
                      optional_member("hidden", &T::hidden, short_time),
                      optional_member("ignores_mud", &T::ignores_mud)};
}();

template <>
inline constexpr auto schema_of<battle::Shell> = [] {
    using T = battle::Shell;
    return std::tuple{member("owner", &T::owner, tank_number),
                      member("shot_number", &T::shot_number),
                      member("origin", &T::origin),
                      member("position", &T::position),
                      member("direction", &T::direction),
                      member("blast_radius", &T::blast_radius, blast_radius),
                      member("age", &T::age),
                      member("spent", &T::spent),
                      optional_member("barrel", &T::barrel, barrel_number),
                      optional_member("range", &T::range, {0, near_the_field.most}),
                      optional_member("hop", &T::hop, {0, tiles(field_tiles)}),
                      optional_member("has_hit", &T::has_hit),
                      optional_member("is_brick", &T::is_brick)};
}();

template <>
inline constexpr auto schema_of<battle::Crate> =
    std::tuple{member("spot", &battle::Crate::spot), member("age", &battle::Crate::age),
               optional_member("kind", &battle::Crate::kind)};

template <>
inline constexpr auto schema_of<battle::Field> = [] {
    using T = battle::Field;
    return std::tuple{member("terrain", &T::terrain), member("damage", &T::damage),
                      member("revision", &T::revision)};
}();

template <>
inline constexpr auto schema_of<battle::State> = [] {
    using T = battle::State;
    return std::tuple{member("level", &T::level, stage_number),
                      member("score", &T::score, amount),
                      member("time_bonus", &T::time_bonus, amount),
                      member("outcome", &T::outcome),
                      member("now", &T::now),
                      member("countdown", &T::countdown, short_time),
                      member("elapsed", &T::elapsed),
                      member("since_kill", &T::since_kill),
                      member("next_crate", &T::next_crate),
                      member("random", &T::random),
                      member("enemy_speed", &T::enemy_speed, {driving_speed.least, tile_length}),
                      member("field", &T::field),
                      member("tanks", &T::tanks, tank_count),
                      member("shells", &T::shells, {0, 1'000}),
                      member("crates", &T::crates, {0, 10}),
                      optional_member("terms", &T::terms),
                      optional_member("things", &T::things, {0, 300}),
                      optional_member("lobs", &T::lobs, {0, 100}),
                      optional_member("trail", &T::trail, {0, 1'000}),
                      optional_member("enemies_frozen", &T::enemies_frozen, short_time),
                      optional_member("players_slowed", &T::players_slowed, short_time),
                      optional_member("loadouts", &T::loadouts, {0, battle::most_players})};
}();

template <>
inline constexpr auto schema_of<battle::TankCommand> = [] {
    using T = battle::TankCommand;
    return std::tuple{member("heading", &T::heading),
                      member("drive", &T::drive),
                      member("fire", &T::fire),
                      member("alert", &T::alert),
                      optional_member("use_ability", &T::use_ability),
                      optional_member("pick", &T::pick)};
}();

template <>
inline constexpr auto schema_of<battle::MissionSetup> = [] {
    using T = battle::MissionSetup;
    return std::tuple{member("seed", &T::seed, all_64_bits),
                      member("difficulty", &T::difficulty),
                      member("players", &T::players, {1, battle::most_players}),
                      member("number", &T::number, mission_number),
                      member("custom_map", &T::custom_map),
                      member("was_locked", &T::was_locked)};
}();

template <>
inline constexpr auto schema_of<replay::CampaignMatch> = [] {
    using T = replay::CampaignMatch;
    return std::tuple{member("mission", &T::mission, mission_number), member("state", &T::state),
                      member("held_commands", &T::held_commands, tank_count)};
}();

template <>
inline constexpr auto schema_of<replay::BattleMatch> =
    std::tuple{member("state", &replay::BattleMatch::state),
               member("standing_orders", &replay::BattleMatch::held_commands, tank_count)};

template <>
inline constexpr auto schema_of<replay::ExpeditionMatch> = [] {
    using T = replay::ExpeditionMatch;
    return std::tuple{member("state", &T::state), member("held_commands", &T::held_commands, tank_count),
                      member("earlier_levels", &T::earlier_levels, {0, battle::expedition_levels - 1})};
}();

}
