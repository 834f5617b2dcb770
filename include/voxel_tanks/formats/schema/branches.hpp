#pragma once

#include "voxel_tanks/formats/schema/schema.hpp"

namespace vt::formats {

inline constexpr int most_pads = 32;
inline constexpr Range tower_time{0, Ticks{10s}.count()};
inline constexpr Range place_on_road{0, 150 * defense::cell_length};
inline constexpr Range field_distance{0, tiles(field_tiles)};
inline constexpr Range effect_strength{0, 200};

template <>
inline constexpr auto schema_of<defense::BranchSpec> = [] {
    using T = defense::BranchSpec;
    return std::tuple{member("effect", &T::effect), member("strength", &T::strength, effect_strength),
                      member("master_strength", &T::master_strength, effect_strength),
                      member("damage_percent", &T::damage_percent, {50, 200})};
}();

template <>
inline constexpr auto schema_of<defense::BranchRules> = [] {
    using T = defense::BranchRules;
    constexpr Range effect_time{1, Ticks{4s}.count()};
    return std::tuple{member("first_level", &T::first_level, {1, 10}),
                      member("branches", &T::branches, {0, count_of<defense::Branch>}),
                      member("pierce_length", &T::pierce_length, field_distance),
                      member("pierce_width", &T::pierce_width, field_distance),
                      member("most_spin_ups", &T::most_spin_ups, percentage),
                      member("mark_lasts", &T::mark_lasts, effect_time),
                      member("mark_range", &T::mark_range, effect_strength),
                      member("burn_lasts", &T::burn_lasts, effect_time),
                      member("burn_interval", &T::burn_interval, effect_time),
                      member("hazard_reach", &T::hazard_reach, field_distance),
                      member("shatter_lasts", &T::shatter_lasts, effect_time),
                      member("pulse_interval", &T::pulse_interval, tower_time),
                      member("steady_after_stop", &T::steady_after_stop, effect_time),
                      member("raised_damage_percent", &T::raised_damage_percent, {100, 300}),
                      member("neighbours_share", &T::neighbours_share)};
}();

template <>
inline constexpr auto schema_of<defense::Weakening> =
    std::tuple{member("percent", &defense::Weakening::percent, effect_strength),
               member("left", &defense::Weakening::left)};

template <>
inline constexpr auto schema_of<defense::Afflictions> = [] {
    using T = defense::Afflictions;
    return std::tuple{member("stripped_percent", &T::stripped_percent, effect_strength),
                      member("spin_ups", &T::spin_ups, percentage),
                      member("marked", &T::marked),
                      member("brittle", &T::brittle),
                      member("stopped", &T::stopped, tower_time),
                      member("steady", &T::steady, tower_time)};
}();

template <>
inline constexpr auto schema_of<defense::Hazard> = [] {
    using T = defense::Hazard;
    return std::tuple{member("kind", &T::kind), member("pad", &T::pad, {0, most_pads - 1}),
                      member("place", &T::place, place_on_road), member("damage", &T::damage),
                      member("age", &T::age)};
}();

}
