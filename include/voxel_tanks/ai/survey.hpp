#pragma once

#include <array>
#include <cstdint>

#include "voxel_tanks/battle/state.hpp"

namespace vt::ai {

struct Way {
    bool passable = false;
    bool muddy = false;
    std::uint8_t wall_hits = 0;
    std::uint8_t wall_hits_to_edge = 0;
    std::uint8_t driving_range = 0;
    std::uint8_t open_range = 0;
    std::uint8_t breaching_range = 0;
};

class Survey {
public:
    Survey(const battle::Field& field, const battle::Rules& rules);

    void update(const battle::Field& field, const battle::Rules& rules);

    const Way& way(Tile spot, Direction direction) const { return ways_[spot][index_of(direction)]; }

private:
    void survey_lanes_through(Tile spot, const battle::Rules& rules);
    void survey_lane(Tile spot, Direction direction, const battle::Rules& rules);

    battle::Field field_;
    Grid<std::array<Way, directions.size()>> ways_;
};

}
