#pragma once

#include <array>
#include <cstdint>

#include "voxel_tanks/battle/state.hpp"

namespace vt::ai {

struct NavEdge {
    bool passable = false;
    bool muddy = false;
    std::uint8_t wall_hits = 0;
    std::uint8_t wall_hits_to_edge = 0;
    std::uint8_t driving_range = 0;
    std::uint8_t open_range = 0;
    std::uint8_t breaching_range = 0;
};

class NavGrid {
public:
    NavGrid(const battle::Field& field, const battle::Rules& rules);

    bool is_current(const battle::Field& field) const { return field.revision == field_.revision; }
    void update(const battle::Field& field, const battle::Rules& rules);

    const NavEdge& edge(Tile spot, Direction direction) const { return edges_[spot][index_of(direction)]; }

private:
    void scan_lanes_through(Tile spot, const battle::Rules& rules);
    void scan_lane(Tile spot, Direction direction, const battle::Rules& rules);

    battle::Field field_;
    Grid<std::array<NavEdge, directions.size()>> edges_;
};

}
