#include <algorithm>

#include "voxel_tanks/defense/board.hpp"

namespace vt::defense {
namespace {

Point in_lane(const RoadCell& here, Length aside) {
    const Point point = moved(centre_of(here.cell), clockwise(here.departure), aside);
    return here.arrival == here.departure ? point : moved(point, clockwise(here.arrival), aside);
}

std::size_t leg_at(const Road& road, Length travelled) {
    return std::clamp(travelled / cell_length, 0, static_cast<int>(road.cells.size()) - 2);
}

}

const RoadCell& Road::cell_at(Length travelled) const {
    return cells[std::clamp((travelled + cell_length / 2) / cell_length, 0,
                            static_cast<int>(cells.size()) - 1)];
}

Direction Road::heading_at(Length travelled) const {
    return cells[leg_at(*this, travelled)].departure;
}

Point Road::point_at(Length travelled, Length aside) const {
    const std::size_t leg = leg_at(*this, travelled);
    const Point from = in_lane(cells[leg], aside);
    const Point span = in_lane(cells[leg + 1], aside) - from;
    const std::int64_t part = travelled - static_cast<Length>(leg) * cell_length;
    return {from.x + static_cast<Length>(span.x * part / cell_length),
            from.y + static_cast<Length>(span.y * part / cell_length)};
}

}
