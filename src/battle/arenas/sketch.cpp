#include "sketch.hpp"

#include <algorithm>

namespace vt::battle::arenas {

void Sketch::fill(Area area, Terrain with) {
    for (const Tile tile : area.tiles_on_field()) terrain[tile] = with;
}

void Sketch::replace(Area area, Terrain old_terrain, Terrain new_terrain) {
    for (const Tile tile : area.tiles_on_field())
        if (terrain[tile] == old_terrain) terrain[tile] = new_terrain;
}

void Sketch::outline(Area area, Terrain with, int thickness) {
    for (const Direction side : directions) fill(side_of(area, side, thickness), with);
}

void Sketch::oval(Area area, Terrain with) {
    const int radius = area.width * area.height;
    for (const Tile tile : area.tiles_on_field()) {
        const int x = (2 * (tile.x - area.x) + 1 - area.width) * area.height;
        const int y = (2 * (tile.y - area.y) + 1 - area.height) * area.width;
        if (x * x + y * y <= radius * radius && is_drivable(terrain[tile])) terrain[tile] = with;
    }
}

void Sketch::mark_corners(Area area, Terrain with, int size) {
    for (const Direction side : directions)
        fill(side_of(side_of(area, side, size), clockwise(side), size), with);
}

void Sketch::reserve(Area area) {
    for (const Tile tile : area.tiles_on_field()) reserved[tile] = true;
}

void Sketch::road(Area area, Terrain surface) {
    fill(area, surface);
    reserve(area);
}

bool Sketch::is_all(Area area, Terrain wanted) const {
    return holds_throughout(area, [&](Tile tile) { return terrain[tile] == wanted; });
}

bool Sketch::is_drivable_throughout(Area area) const {
    return holds_throughout(area, [&](Tile tile) { return is_drivable(terrain[tile]); });
}

bool Sketch::is_vacant(Area area) const {
    return holds_throughout(area, [&](Tile tile) { return is_drivable(terrain[tile]) && !reserved[tile]; });
}

int percent_covered(const TerrainGrid& terrain, Terrain kind) {
    return static_cast<int>(100 * std::ranges::count(terrain, kind) / std::ssize(all_tiles));
}

}
