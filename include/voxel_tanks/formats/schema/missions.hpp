#pragma once

#include "voxel_tanks/formats/schema/schema.hpp"

namespace vt::formats {

inline constexpr int most_tanks = battle::most_players + battle::most_enemies;
inline constexpr Range tank_number{0, most_tanks - 1};
inline constexpr Range tank_count{1, most_tanks};
inline constexpr Range short_time{0, Ticks{10min}.count()};
inline constexpr Range reflex_time{0, Ticks{10s}.count()};
inline constexpr Range noticeable_time{1, short_time.most};
inline constexpr Range tile_range{1, field_tiles};
inline constexpr Range driving_speed{battle::tiles_per_second(1), battle::tiles_per_second(15)};
inline constexpr Range driving_distance{0, field_area};
inline constexpr Range blast_radius{0, 8};

inline constexpr Range few{0, 9};
inline constexpr Range arrival_second{0, battle::latest_arrival_seconds};

template <>
inline constexpr auto schema_of<battle::TankSpec> = [] {
    using T = battle::TankSpec;
    return std::tuple{member("kind", &T::kind),
                      optional_member("from_hit", &T::from_hit, few),
                      optional_member("hits", &T::hits, {1, few.most}),
                      optional_member("size", &T::size, {2, 4}),
                      optional_member("speed_percent", &T::speed_percent, {20, 400}),
                      optional_member("turn_time", &T::turn_time, reflex_time),
                      optional_member("behaviour", &T::behaviour),
                      optional_member("armour", &T::armour),
                      optional_member("cloaked", &T::cloaked),
                      optional_member("has_gun", &T::has_gun),
                      optional_member("gun_side", &T::gun_side),
                      optional_member("least_wind_up", &T::least_wind_up, reflex_time),
                      optional_member("ability", &T::ability),
                      optional_member("ability_time", &T::ability_time, reflex_time),
                      optional_member("cooldown", &T::cooldown, reflex_time),
                      optional_member("lobs", &T::lobs, {1, few.most}),
                      optional_member("mines_after_charge", &T::mines_after_charge, few),
                      optional_member("followers", &T::followers, few),
                      optional_member("follower", &T::follower)};
}();

template <>
inline constexpr auto schema_of<battle::MissionRules> = [] {
    using T = battle::MissionRules;
    return std::tuple{member("reaction_time", &T::reaction_time, reflex_time),
                      member("arrival_warning", &T::arrival_warning, reflex_time),
                      member("shortest_fuse", &T::shortest_fuse, reflex_time),
                      member("explosive_radius", &T::explosive_radius, blast_radius),
                      member("mine_arming", &T::mine_arming, reflex_time),
                      member("mines_of_each_tank", &T::mines_of_each_tank, {1, few.most}),
                      member("lob_radius", &T::lob_radius, blast_radius),
                      member("salvo_radius", &T::salvo_radius, blast_radius),
                      member("shortest_lob", &T::shortest_lob, tile_range),
                      member("charge_speed", &T::charge_speed, driving_speed),
                      member("boss_recovery", &T::boss_recovery, reflex_time),
                      member("stun", &T::stun, reflex_time),
                      member("echo_delay", &T::echo_delay, reflex_time),
                      member("between_echoes", &T::between_echoes, reflex_time),
                      member("lamp_reach", &T::lamp_reach, tile_range),
                      member("revealed_by_shot", &T::revealed_by_shot, reflex_time),
                      member("depot_hits", &T::depot_hits, {1, few.most}),
                      member("base_hits", &T::base_hits, {1, few.most}),
                      member("shield_pick_up", &T::shield_pick_up, short_time),
                      member("speed_pick_up", &T::speed_pick_up, short_time),
                      member("speed_pick_up_percent", &T::speed_pick_up_percent, {100, 200}),
                      member("clock_pick_up", &T::clock_pick_up, short_time),
                      member("clock_slowdown", &T::clock_slowdown, {1, 4}),
                      member("star_score", &T::star_score, {1, 100'000}),
                      optional_member("plated_tanks_detour", &T::plated_tanks_detour)};
}();

template <>
inline constexpr auto schema_of<battle::Par> = [] {
    using T = battle::Par;
    return std::tuple{member("limit", &T::limit, {0, battle::largest_par}), member("unit", &T::unit)};
}();

template <>
inline constexpr auto schema_of<battle::MissionTerms> = [] {
    using T = battle::MissionTerms;
    return std::tuple{member("objective", &T::objective),
                      member("ration", &T::ration, {0, battle::largest_ration}), member("par", &T::par),
                      member("biome", &T::biome)};
}();

template <>
inline constexpr auto schema_of<battle::Posting> = [] {
    using T = battle::Posting;
    return std::tuple{optional_member("holds_position", &T::holds_position),
                      optional_member("patrols_to", &T::patrols_to)};
}();

template <>
inline constexpr auto schema_of<battle::EnemySpawn> = [] {
    using T = battle::EnemySpawn;
    return std::tuple{member("kind", &T::kind), member("spot", &T::spot),
                      optional_member("arrival_seconds", &T::arrival_seconds, arrival_second),
                      optional_member("posting", &T::posting)};
}();

template <>
inline constexpr auto schema_of<battle::ThingSpawn> = [] {
    using T = battle::ThingSpawn;
    return std::tuple{member("kind", &T::kind), member("spot", &T::spot),
                      optional_member("arrival_seconds", &T::arrival_seconds, arrival_second)};
}();

template <>
inline constexpr auto schema_of<battle::Mission> = [] {
    using T = battle::Mission;
    return std::tuple{member("terms", &T::terms), member("difficulty", &T::difficulty),
                      member("enemies", &T::enemies, {0, battle::most_enemies}),
                      member("things", &T::things, {0, battle::most_things})};
}();

template <>
inline constexpr auto schema_of<battle::Thing> = [] {
    using T = battle::Thing;
    return std::tuple{member("kind", &T::kind),
                      member("spot", &T::spot),
                      optional_member("ready_in", &T::ready_in, short_time),
                      optional_member("hits_taken", &T::hits_taken, few),
                      optional_member("fuse", &T::fuse, short_time),
                      optional_member("owner", &T::owner, tank_number),
                      optional_member("destroyed", &T::destroyed)};
}();

template <>
inline constexpr auto schema_of<battle::Lob> = [] {
    using T = battle::Lob;
    return std::tuple{member("owner", &T::owner, tank_number),
                      member("from", &T::from),
                      member("target", &T::target),
                      member("blast_radius", &T::blast_radius, blast_radius),
                      member("flight", &T::flight, noticeable_time),
                      member("age", &T::age, short_time)};
}();

template <>
inline constexpr auto schema_of<battle::TrailPoint> = [] {
    using T = battle::TrailPoint;
    return std::tuple{member("position", &T::position), member("facing", &T::facing),
                      optional_member("fired", &T::fired)};
}();

template <>
inline constexpr auto schema_of<battle::AbilityState> = [] {
    using T = battle::AbilityState;
    return std::tuple{member("activity", &T::activity), member("elapsed", &T::elapsed),
                      member("duration", &T::duration, short_time),
                      member("cooldown", &T::cooldown, short_time),
                      member("distance", &T::distance, {0, tiles(4 * field_tiles)})};
}();

}
