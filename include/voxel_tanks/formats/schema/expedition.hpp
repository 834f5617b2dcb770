#pragma once
#include "voxel_tanks/formats/schema/missions.hpp"

namespace vt::formats {

inline constexpr Range upgrade_rank{1, battle::highest_rank};
inline constexpr Range tier_number{number_of(battle::first_tier), number_of(battle::last_tier)};
inline constexpr Range expedition_level{1, battle::expedition_levels};
inline constexpr Range upgrades_of_all_players{0, std::int64_t{battle::most_players} * battle::most_upgrades};
inline constexpr Range barrel_number{0, 15};
inline constexpr Range points{0, 1'000'000};

template <>
inline constexpr auto schema_of<battle::UpgradeSpec> = [] {
    using T = battle::UpgradeSpec;
    return std::tuple{member("kind", &T::kind),
                      optional_member("rank", &T::rank, upgrade_rank),
                      optional_member("uses", &T::uses, few),
                      optional_member("count", &T::count, few),
                      optional_member("reach", &T::reach, {0, field_tiles}),
                      optional_member("blast_radius", &T::blast_radius, blast_radius),
                      optional_member("time", &T::time, short_time)};
}();

template <>
inline constexpr auto schema_of<battle::GroupSpec> = [] {
    using T = battle::GroupSpec;
    return std::tuple{member("from_level", &T::from_level, expedition_level),
                      member("to_level", &T::to_level, expedition_level),
                      member("kinds", &T::kinds, {1, few.most})};
}();

template <>
inline constexpr auto schema_of<battle::LevelSpec> = [] {
    using T = battle::LevelSpec;
    return std::tuple{member("enemies", &T::enemies, {0, battle::most_enemies}),
                      member("groups_at_the_start", &T::groups_at_the_start, few),
                      member("seconds_between_groups", &T::seconds_between_groups, {1, 30}),
                      member("speed_percent", &T::speed_percent, {50, 200}),
                      member("lives_regained", &T::lives_regained, {0, 9})};
}();

template <>
inline constexpr auto schema_of<battle::TierSpec> = [] {
    using T = battle::TierSpec;
    return std::tuple{member("speed_percent", &T::speed_percent, {100, 150}),
                      member("waiting_percent", &T::waiting_percent, {10, 100}),
                      member("regains_lives", &T::regains_lives),
                      member("lives_withheld", &T::lives_withheld, {0, 2})};
}();

template <>
inline constexpr auto schema_of<battle::ExpeditionRules> = [] {
    using T = battle::ExpeditionRules;
    return std::tuple{member("levels", &T::levels, {expedition_level.most, expedition_level.most}),
                      member("groups", &T::groups, {1, 100}),
                      member("tiers", &T::tiers, {tier_number.most, tier_number.most}),
                      member("drag_speed", &T::drag_speed, driving_speed),
                      member("level_score", &T::level_score, points),
                      member("accuracy_score", &T::accuracy_score, points),
                      member("unharmed_score", &T::unharmed_score, points),
                      member("victory_score", &T::victory_score, points)};
}();

template <>
inline constexpr auto schema_of<battle::ExpeditionSetup> = [] {
    using T = battle::ExpeditionSetup;
    return std::tuple{member("seed", &T::seed, all_64_bits),
                      member("difficulty", &T::difficulty),
                      member("players", &T::players, {1, battle::most_players}),
                      member("tier", &T::tier, tier_number),
                      member("day", &T::day, {number_of(first_day), number_of(last_day)}),
                      member("was_locked", &T::was_locked)};
}();

template <>
inline constexpr auto schema_of<battle::HeldUpgrade> = std::tuple{
    member("kind", &battle::HeldUpgrade::kind), member("rank", &battle::HeldUpgrade::rank, upgrade_rank)};

template <>
inline constexpr auto schema_of<battle::Pick> =
    std::tuple{member("taken", &battle::Pick::taken), member("given_up", &battle::Pick::given_up)};

template <>
inline constexpr auto schema_of<battle::UpgradeUse> = [] {
    using T = battle::UpgradeUse;
    return std::tuple{member("upgrade", &T::upgrade), member("shot_number", &T::shot_number),
                      member("barrel", &T::barrel, barrel_number)};
}();

template <>
inline constexpr auto schema_of<battle::Dud> =
    std::tuple{member("spot", &battle::Dud::spot), member("age", &battle::Dud::age, short_time)};

template <>
inline constexpr auto schema_of<battle::Restraint> = [] {
    using T = battle::Restraint;
    return std::tuple{member("spot", &T::spot), member("time_left", &T::time_left, short_time),
                      member("jams_gun", &T::jams_gun)};
}();

template <>
inline constexpr auto schema_of<battle::Tally> = [] {
    using T = battle::Tally;
    return std::tuple{member("kills_of_shot", &T::kills_of_shot, {0, battle::most_enemies}),
                      member("shot_has_hit", &T::shot_has_hit),
                      member("shots_that_hit", &T::shots_that_hit, points),
                      member("most_kills_of_a_shot", &T::most_kills_of_a_shot, {0, battle::most_enemies}),
                      member("lives_lost", &T::lives_lost, points)};
}();

template <>
inline constexpr auto schema_of<battle::Loadout> = [] {
    using T = battle::Loadout;
    return std::tuple{member("build", &T::build, {0, battle::most_upgrades}),
                      member("offers", &T::offers, {0, battle::upgrades_offered}),
                      member("uses", &T::uses, {0, 2'000}),
                      member("duds", &T::duds, few),
                      member("holds_fire", &T::holds_fire),
                      member("presses_fire", &T::presses_fire),
                      member("loaded_for", &T::loaded_for, short_time),
                      member("hits_absorbed", &T::hits_absorbed, few),
                      member("tally", &T::tally)};
}();

template <>
inline constexpr auto schema_of<replay::LevelReport> = [] {
    using T = replay::LevelReport;
    return std::tuple{member("time", &T::time), member("lives_lost", &T::lives_lost),
                      member("most_kills_of_a_shot", &T::most_kills_of_a_shot, {0, battle::most_enemies})};
}();

}
