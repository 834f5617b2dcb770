#include "map_builder.hpp"

#include "voxel_tanks/battle/map_marks.hpp"

namespace vt::battle {

std::vector<Tile> Area::tiles_on_field() const {
    std::vector<Tile> inside;
    for (int row = std::max(0, y); row < std::min(field_tiles, y + height); ++row)
        for (int column = std::max(0, x); column < std::min(field_tiles, x + width); ++column)
            inside.push_back({column, row});
    return inside;
}

std::vector<Tile> MapBuilder::images_of(Tile tile) const {
    const Tile flipped{field_tiles - 1 - tile.x, field_tiles - 1 - tile.y};
    switch (symmetry_) {
        case Symmetry::mirror: return {{flipped.x, tile.y}};
        case Symmetry::two_mirrors: return {{flipped.x, tile.y}, {tile.x, flipped.y}, flipped};
        case Symmetry::quarter_turn: return {{flipped.y, tile.x}, {tile.y, flipped.x}, flipped};
        case Symmetry::half_turn: break;
    }
    return {flipped};
}

void MapBuilder::put(Tile tile, Terrain terrain) {
    if (!on_field(tile)) return;
    terrain_[tile] = terrain;
    for (const Tile image : images_of(tile)) terrain_[image] = terrain;
}

void MapBuilder::fill(Area area, Terrain terrain) {
    for (const Tile tile : area.tiles_on_field()) put(tile, terrain);
}

void MapBuilder::replace(Area area, Terrain old_terrain, Terrain new_terrain) {
    for (const Tile tile : area.tiles_on_field())
        if (terrain_[tile] == old_terrain) put(tile, new_terrain);
}

void MapBuilder::oval(Area area, Terrain terrain) {
    for (const Tile tile : area.tiles_on_field()) {
        const int x = (2 * (tile.x - area.x) + 1 - area.width) * area.height;
        const int y = (2 * (tile.y - area.y) + 1 - area.height) * area.width;
        const int radius = area.width * area.height;
        if (x * x + y * y <= radius * radius) put(tile, terrain);
    }
}

void MapBuilder::wall_line(Tile from, Tile to) {
    fill({std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x) + 1,
          std::abs(to.y - from.y) + 1},
         Terrain::breakable);
    put(from, Terrain::solid);
    put(to, Terrain::solid);
}

void MapBuilder::stamp(Tile corner, const Stamp& rows) {
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            if (const auto terrain = terrain_marked(static_cast<char32_t>(rows[y][x])))
                put({corner.x + x, corner.y + y}, *terrain);
}

bool MapBuilder::has_room_for(Area area, int margin) const {
    const Area surroundings = area.grown(margin);
    const auto is_free = [&](Tile tile) {
        return terrain_[tile] == Terrain::open ||
               (terrain_[tile] == Terrain::mud && !area.grown(1).holds(tile));
    };
    const auto meets_own_image = [&](Tile tile) {
        return std::ranges::any_of(images_of(tile), [&](Tile image) { return surroundings.holds(image); });
    };
    return std::ranges::all_of(surroundings.tiles_on_field(), is_free) &&
           std::ranges::none_of(area.tiles_on_field(), meets_own_image);
}

}
