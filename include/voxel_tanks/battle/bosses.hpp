#pragma once

#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

inline constexpr Length wagon_spacing = tiles(4);
inline constexpr Length rails_marked = tiles(10);
inline constexpr Ticks echo_route_marked = ticks(1250ms);
inline constexpr int largest_railway_inset = 10;

struct Railway {
    explicit Railway(Tile any_spot);

    Length length() const { return 4 * side; }
    Point point_at(Length distance) const;
    Direction heading_at(Length distance) const;
    Length distance_of(Tile spot) const;

    int inset;
    Length side;
};

bool is_locomotive(const Rules& rules, const Tank& tank);
int wagons_of(const Rules& rules, const Tank& locomotive);
Length weak_coupling_distance(const Rules& rules, const Tank& locomotive);
Length next_halt(const Rules& rules, const Tank& locomotive);
std::optional<Point> weak_coupling(const Rules& rules, const Tank& tank);

bool is_echo(const Rules& rules, const Tank& tank);
std::span<const TrailPoint> route_ahead_of(const State& state, const Rules& rules, const Tank& echo);

const Tank* boss_in(const State& state, const Rules& rules);

}
