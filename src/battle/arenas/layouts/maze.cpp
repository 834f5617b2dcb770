#include <algorithm>
#include <vector>

#include "../landscape.hpp"
#include "layouts.hpp"

namespace vt::battle::arenas {
namespace {

constexpr int cell_spacing = street_width + 1;
constexpr Area maze_cells{0, 0, field_tiles / cell_spacing, field_tiles / cell_spacing};
constexpr int straight_on_percent = 55;
constexpr int extra_openings = 16;

Area floor_of(Tile cell) {
    const auto span = [](int index) { return street_width + (index == maze_cells.width - 1 ? 1 : 0); };
    return {cell.x * cell_spacing, cell.y * cell_spacing, span(cell.x), span(cell.y)};
}

void open_passage(Sketch& sketch, Tile cell, Direction way) {
    sketch.fill(shifted(floor_of(cell), way, 1), Terrain::open);
}

void carve_passages(Sketch& sketch, Random& random) {
    Grid<bool> visited;
    std::vector<Tile> path{tile_in(maze_cells, random)};
    for (Direction heading = Direction::up; !path.empty();) {
        const Tile cell = path.back();
        visited[cell] = true;
        const auto is_new = [&](Direction way) {
            return maze_cells.holds(moved(cell, way)) && !visited[moved(cell, way)];
        };
        if (std::ranges::none_of(directions, is_new)) {
            path.pop_back();
            continue;
        }
        if (!random.chance(straight_on_percent)) heading = random.pick(directions);
        while (!is_new(heading)) heading = clockwise(heading);
        open_passage(sketch, cell, heading);
        path.push_back(moved(cell, heading));
    }
}

void clear_court(Sketch& sketch, Random& random) {
    const Area first = floor_of(tile_in({1, 1, 5, 3}, random));
    const Area court = square_at({first.x, first.y}, 3 * cell_spacing - 1);
    sketch.mark_corners(court.grown(1), Terrain::solid);
    sketch.fill(court, Terrain::open);
    dig_pool(sketch, court.grown(-street_width), random);
    sketch.terrain[middle_of(court)] = Terrain::solid;
    sketch.road(columns_from(court.x + (random.chance(50) ? 0 : 2 * cell_spacing), street_width));
    sketch.road(rows_from(court.y + 2 * cell_spacing, street_width));
}

}

void draw_maze(Sketch& sketch, Random& random) {
    sketch.fill(whole_field, Terrain::breakable);
    for (const Tile cell : maze_cells.tiles_on_field()) sketch.fill(floor_of(cell), Terrain::open);
    carve_passages(sketch, random);
    for (int opening = 0; opening < extra_openings; ++opening) {
        const Tile cell = tile_in(maze_cells, random);
        open_passage(sketch, cell, random.pick(directions));
    }
    clear_court(sketch, random);
}

}
