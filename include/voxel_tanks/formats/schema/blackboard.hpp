#pragma once

#include "voxel_tanks/formats/schema/battle.hpp"

namespace vt::formats {

template <>
inline constexpr auto schema_of<ai::Goal> =
    std::tuple{member("purpose", &ai::Goal::kind), member("about", &ai::Goal::place)};

template <>
inline constexpr auto schema_of<ai::SteeringState> = [] {
    using T = ai::SteeringState;
    return std::tuple{member("errand", &T::goal),
                      member("route", &T::route, {0, field_area}),
                      member("planned_at", &T::planned_at),
                      member("committed_until", &T::committed_until),
                      member("planned_revision", &T::planned_revision),
                      member("pushing", &T::pushing),
                      member("stalled", &T::stalled)};
}();

template <>
inline constexpr auto schema_of<ai::AimState> = [] {
    using T = ai::AimState;
    return std::tuple{member("aimed", &T::aimed), member("cancels_seen", &T::cancels_seen),
                      member("traded_direction", &T::traded_direction),
                      member("traded_until", &T::traded_until)};
}();

template <>
inline constexpr auto schema_of<ai::CoverPosition> = [] {
    using T = ai::CoverPosition;
    return std::tuple{member("lookout", &T::lookout), member("cover", &T::cover),
                      member("facing", &T::facing), member("chosen_at", &T::chosen_at)};
}();

template <>
inline constexpr auto schema_of<ai::PatrolRoute> = std::tuple{
    member("stops", &ai::PatrolRoute::stops, {0, 100}), member("next", &ai::PatrolRoute::next, {0, 100})};

template <>
inline constexpr auto schema_of<ai::Alarm> = [] {
    using T = ai::Alarm;
    return std::tuple{member("alert", &T::alert), member("last_known", &T::last_known),
                      member("raised_at", &T::raised_at), member("last_contact", &T::last_contact),
                      member("searched", &T::searched)};
}();

template <>
inline constexpr auto schema_of<ai::Blackboard> = [] {
    using T = ai::Blackboard;
    return std::tuple{member("random", &T::random),
                      member("pilot", &T::steering),
                      member("gunner", &T::aiming),
                      member("post", &T::cover_position),
                      member("beat", &T::patrol_route),
                      member("alarm", &T::alarm),
                      optional_member("building_site", &T::building_site)};
}();

template <>
inline constexpr auto schema_of<ai::EnemyMemory> =
    std::tuple{member("minds", &ai::EnemyMemory::blackboards, tank_count),
               member("sightings", &ai::EnemyMemory::sightings, {0, battle::most_players})};

}
