#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "voxel_tanks/core/terrain.hpp"

namespace vt::battle {

enum class Symmetry : std::uint8_t { mirror, two_mirrors, half_turn, quarter_turn };

struct Area {
    int x;
    int y;
    int width;
    int height;

    Area grown(int margin) const { return {x - margin, y - margin, width + 2 * margin, height + 2 * margin}; }
    bool holds(Tile tile) const {
        return tile.x >= x && tile.y >= y && tile.x < x + width && tile.y < y + height;
    }
    std::vector<Tile> tiles_on_field() const;
};

using Stamp = std::vector<std::string_view>;

class MapBuilder {
public:
    explicit MapBuilder(Symmetry symmetry) : symmetry_(symmetry) {}

    const TerrainGrid& terrain() const { return terrain_; }

    void put(Tile tile, Terrain terrain);
    void fill(Area area, Terrain terrain);
    void replace(Area area, Terrain old_terrain, Terrain new_terrain);
    void oval(Area area, Terrain terrain);
    void wall_line(Tile from, Tile to);
    void stamp(Tile corner, const Stamp& rows);
    bool has_room_for(Area area, int margin) const;

private:
    std::vector<Tile> images_of(Tile tile) const;

    Symmetry symmetry_;
    TerrainGrid terrain_;
};

}
