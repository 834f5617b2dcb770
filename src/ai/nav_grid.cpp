#include "voxel_tanks/ai/nav_grid.hpp"

#include <utility>

namespace vt::ai {
namespace {

using namespace battle;

constexpr bool is_on_lanes(Tile spot) {
    return nearest_spot_on_field(spot) == spot;
}

constexpr Tile end_of_lane(Tile spot, Direction direction) {
    return nearest_spot_on_field(moved(spot, direction, field_tiles));
}

std::uint8_t extended(std::uint8_t range, bool continues) {
    return continues ? static_cast<std::uint8_t>(range + 1) : std::uint8_t{0};
}

NavEdge edge_from(const Field& field, const Rules& rules, Tile spot, Direction direction,
                  const NavEdge& onward) {
    const auto ahead = tiles_ahead(spot, direction);
    const auto both = [&](auto is) { return is(field.terrain[ahead[0]]) && is(field.terrain[ahead[1]]); };
    int hits = 0;
    for (const Tile tile : ahead)
        if (field.terrain[tile] == Terrain::breakable)
            hits = std::max(hits, rules.wall_hits - field.damage[tile]);
    return {
        .passable = both(is_drivable_once_breached),
        .muddy = in_mud(field, moved(hull_centre(spot), direction, tile_length / 2)),
        .wall_hits = static_cast<std::uint8_t>(hits),
        .wall_hits_to_edge = static_cast<std::uint8_t>(onward.wall_hits_to_edge + hits),
        .driving_range = extended(onward.driving_range, both(is_drivable)),
        .open_range = extended(onward.open_range, both([](Terrain terrain) { return !is_wall(terrain); })),
        .breaching_range = extended(onward.breaching_range,
                                    both([](Terrain terrain) { return terrain != Terrain::solid; }))};
}

}

NavGrid::NavGrid(const Field& field, const Rules& rules) : field_(field) {
    for (int lane = 0; lane <= last_lane; ++lane) scan_lanes_through({lane, lane}, rules);
}

void NavGrid::update(const Field& field, const Rules& rules) {
    if (is_current(field)) return;
    const Field before = std::exchange(field_, field);
    for (const Tile tile : all_tiles) {
        if (before.damage[tile] == field.damage[tile] && before.terrain[tile] == field.terrain[tile])
            continue;
        scan_lanes_through(nearest_spot_on_field(tile), rules);
        scan_lanes_through(nearest_spot_on_field({tile.x - 1, tile.y - 1}), rules);
    }
}

void NavGrid::scan_lanes_through(Tile spot, const Rules& rules) {
    for (const Direction direction : directions) scan_lane(spot, direction, rules);
}

void NavGrid::scan_lane(Tile spot, Direction direction, const Rules& rules) {
    const Direction back = opposite(direction);
    for (Tile here = moved(end_of_lane(spot, direction), back); is_on_lanes(here); here = moved(here, back))
        edges_[here][index_of(direction)] =
            edge_from(field_, rules, here, direction, edge(moved(here, direction), direction));
}

}
