#pragma once

#include "voxel_tanks/replay/battle_members.hpp"

namespace vt::replay {

template <>
inline constexpr auto members_of<ai::Errand> =
    std::tuple{member("purpose", &ai::Errand::purpose), member("about", &ai::Errand::about)};

template <>
inline constexpr auto members_of<ai::Pilot> = [] {
    using T = ai::Pilot;
    return std::tuple{member("errand", &T::errand),
                      member("route", &T::route, {0, field_area}),
                      member("planned_at", &T::planned_at),
                      member("committed_until", &T::committed_until),
                      member("planned_revision", &T::planned_revision),
                      member("pushing", &T::pushing),
                      member("stalled", &T::stalled)};
}();

template <>
inline constexpr auto members_of<ai::Gunner> = [] {
    using T = ai::Gunner;
    return std::tuple{member("aimed", &T::aimed), member("cancels_seen", &T::cancels_seen),
                      member("traded_direction", &T::traded_direction),
                      member("traded_until", &T::traded_until)};
}();

template <>
inline constexpr auto members_of<ai::Post> = [] {
    using T = ai::Post;
    return std::tuple{member("lookout", &T::lookout), member("cover", &T::cover),
                      member("facing", &T::facing), member("chosen_at", &T::chosen_at)};
}();

template <>
inline constexpr auto members_of<ai::Beat> =
    std::tuple{member("stops", &ai::Beat::stops, {0, 100}), member("next", &ai::Beat::next, {0, 100})};

template <>
inline constexpr auto members_of<ai::Alarm> = [] {
    using T = ai::Alarm;
    return std::tuple{member("alert", &T::alert), member("last_known", &T::last_known),
                      member("raised_at", &T::raised_at), member("last_contact", &T::last_contact),
                      member("searched", &T::searched)};
}();

template <>
inline constexpr auto members_of<ai::Mind> = [] {
    using T = ai::Mind;
    return std::tuple{member("random", &T::random), member("pilot", &T::pilot), member("gunner", &T::gunner),
                      member("post", &T::post),     member("beat", &T::beat),   member("alarm", &T::alarm)};
}();

template <>
inline constexpr auto members_of<ai::SquadMemory> =
    std::tuple{member("minds", &ai::SquadMemory::minds, tank_count),
               member("sightings", &ai::SquadMemory::sightings, {0, battle::most_players})};

}
