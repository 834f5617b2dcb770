#pragma once

#include <array>
#include <span>
#include <vector>

#include "voxel_tanks/ai/danger_zones.hpp"
#include "voxel_tanks/ai/nav_grid.hpp"

namespace vt::ai {

struct FireLine {
    battle::TankId owner{};
    int shot_number = 0;
    Point from;
    Direction direction = Direction::up;
    Length reach = 0;
    Ticks visible_for{};

    bool covers(Point hull) const;
};

inline constexpr std::size_t remembered_ticks = 32;
using Sightings = std::array<std::vector<battle::Tank>, remembered_ticks>;

class Sensors {
public:
    Sensors(const battle::State& state, const battle::Rules& rules, battle::Side watched);

    void observe(const battle::State& state, const battle::Rules& rules);

    const NavGrid& nav_grid() const { return nav_grid_; }
    std::span<const FireLine> fire_lines() const { return fire_lines_; }
    std::span<const DangerZone> mines() const { return mines_; }
    std::span<const DangerZone> warnings() const { return warnings_; }
    std::span<const battle::Tank> opponents_as_seen(Ticks delay) const;
    FireLine aim_of(const battle::Tank& tank) const;

    Sightings sightings_newest_first() const;
    void restore(const Sightings& newest_first);

private:
    Length reach_from(Point point, Direction direction) const;
    void remember_opponents(const battle::State& state);
    void trace_fire_lines(const battle::State& state, const battle::Rules& rules);

    battle::Side watched_;
    NavGrid nav_grid_;
    Sightings sightings_;
    std::size_t newest_ = 0;
    std::vector<FireLine> fire_lines_;
    std::vector<DangerZone> mines_;
    std::vector<DangerZone> warnings_;
};

}
