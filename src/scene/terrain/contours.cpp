#include "contours.hpp"

#include <algorithm>
#include <cmath>

#include "voxel_tanks/core/distance_field.hpp"
#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt::scene {
namespace {

constexpr float least_bias_to_own_side = 0.3F;
constexpr float bias_in_a_broad_area = 0.35F;
constexpr float steepness = 2;

float cover_beside(const Grid<float>& cover, Tile tile, int x, int y) {
    return cover[nearest_on_field(tile.x + x, tile.y + y)];
}

float blurred(const Grid<float>& cover, Tile tile) {
    float sum = 0;
    for (const int y : {-1, 0, 0, 1})
        for (const int x : {-1, 0, 0, 1}) sum += cover_beside(cover, tile, x, y);
    return sum / 16;
}

bool is_one_tile_thin(const Grid<float>& cover, Tile tile) {
    const auto differs = [&](int x, int y) { return cover_beside(cover, tile, x, y) != cover[tile]; };
    return (differs(-1, 0) && differs(1, 0)) || (differs(0, -1) && differs(0, 1));
}

float bias_of(const Grid<float>& cover, Tile tile) {
    return (blurred(cover, tile) - 0.5F) * steepness;
}

bool adjoins_a_broad_area(const Grid<float>& cover, Tile tile) {
    for (const int y : {-1, 0, 1})
        for (const int x : {-1, 0, 1})
            if (const Tile near = nearest_on_field(tile.x + x, tile.y + y);
                cover[near] == cover[tile] && std::abs(bias_of(cover, near)) >= bias_in_a_broad_area)
                return true;
    return false;
}

}

Grid<float> cover_of(const TerrainGrid& terrain, bool (*matches)(Terrain)) {
    Grid<float> cover;
    for (const Tile tile : all_tiles) cover[tile] = matches(terrain[tile]) ? 1 : 0;
    return cover;
}

Grid<float> with_rounded_corners(const Grid<float>& cover) {
    Grid<float> softened = cover;
    for (const Tile tile : all_tiles) {
        if (is_one_tile_thin(cover, tile) || !adjoins_a_broad_area(cover, tile)) continue;
        const float bias = bias_of(cover, tile);
        softened[tile] = 0.5F + (cover[tile] > 0 ? std::max(bias, least_bias_to_own_side)
                                                 : std::min(bias, -least_bias_to_own_side));
    }
    return softened;
}

Grid<float> distances_from_shore(const TerrainGrid& terrain) {
    std::vector<Tile> land;
    std::ranges::copy_if(all_tiles, std::back_inserter(land),
                         [&](Tile tile) { return terrain[tile] != Terrain::water; });
    const DistanceField steps = distances_from(land, [](Tile) { return true; });
    Grid<float> distances;
    for (const Tile tile : all_tiles) distances[tile] = real(std::min(steps[tile], field_tiles));
    return distances;
}

}
