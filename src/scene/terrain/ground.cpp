#include "ground.hpp"

#include <algorithm>

#include "contours.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using voxel::Column;
using voxel::voxels_per_tile;

constexpr float lane_chequer = 0.022F;
constexpr float shoreline = 0.5F;
constexpr int shore_step = 2;
constexpr int longest_ford = 6;
constexpr int ford_stone_pitch = 6;
constexpr float ford_stone_share = 0.7F;

Tile tile_under(int x, int y) {
    return nearest_on_field(floor_divided(x, voxels_per_tile), floor_divided(y, voxels_per_tile));
}

float cover_at(const Grid<float>& cover, int x, int y, int step = shore_step) {
    const auto in_tiles = [step](int place) {
        return (real(floor_divided(place, step)) + 0.5F) * real(step) / voxels_per_tile - 0.5F;
    };
    return smooth_sample(in_tiles(x), in_tiles(y),
                         [&](int column, int row) { return cover[nearest_on_field(column, row)]; });
}

bool reaches_water(const TerrainGrid& terrain, Tile tile, Direction direction) {
    for (int step = 0; step < longest_ford && terrain.value_or(tile, Terrain::open) == Terrain::mud; ++step)
        tile = moved(tile, direction);
    return terrain.value_or(tile, Terrain::open) == Terrain::water;
}

bool is_ford(const TerrainGrid& terrain, Tile tile) {
    const auto reaches = [&](Direction direction) { return reaches_water(terrain, tile, direction); };
    return terrain[tile] == Terrain::mud && ((reaches(Direction::left) && reaches(Direction::right)) ||
                                             (reaches(Direction::up) && reaches(Direction::down)));
}

}

Column land_at(int height, Colour top, Colour side) {
    return {top, side, static_cast<std::int8_t>(height), world_floor};
}

Column water_at(int height, Colour top, const Landscape& landscape) {
    return {top, landscape.foam, static_cast<std::int8_t>(height), world_floor, voxel::Surface::water};
}

Colour turf_colour(const Landscape& landscape, int x, int y, std::uint32_t salt) {
    const Pixel cell{floor_divided(x, ground_cell), floor_divided(y, ground_cell)};
    const float grain = white_noise(cell.x, cell.y, salt + 4) - 0.5F;
    const float drift = value_noise(cell.x, cell.y, 13, 10, salt + 5) * 0.7F +
                        value_noise(cell.x, cell.y, 4, 3, salt + 6) * 0.3F;
    const float tone = std::clamp(real(rounded((drift - 0.5F) * 9 + grain * 0.7F)) / 3, -1.0F, 1.0F);
    const Colour turf =
        mixed(landscape.ground, tone < 0 ? landscape.ground_dark : landscape.ground_light, std::abs(tone));
    return lit(turf, Light{} * (1 + grain * 0.03F));
}

FieldGround::FieldGround(const Landscape& landscape, const TerrainLayout& layout, std::uint32_t salt)
    : landscape_(landscape),
      layout_(layout),
      salt_(salt),
      water_(with_rounded_corners(
          cover_of(layout.terrain, [](Terrain terrain) { return terrain == Terrain::water; }))),
      depth_(distances_from_shore(layout.terrain)),
      mud_(with_rounded_corners(
          cover_of(layout.terrain, [](Terrain terrain) { return terrain == Terrain::mud; }))) {
    for (const Tile tile : all_tiles) {
        road_[tile] = layout.paved[tile] ? 1 : 0;
        if (layout.paved[tile]) mud_[tile] = layout.terrain[tile] == Terrain::mud ? 1 : 0;
        fords_[tile] = is_ford(layout.terrain, tile);
    }
}

Column FieldGround::water_column(int x, int y) const {
    const float depth =
        cover_at(depth_, x, y, ground_cell) +
        (white_noise(floor_divided(x, ground_cell), floor_divided(y, ground_cell), salt_ + 1) - 0.5F) * 0.3F;
    if (depth < 0.88F) return water_at(-water_drop, landscape_.shallows, landscape_);
    return water_at(-water_drop, depth < 1.7F ? landscape_.water : landscape_.deep, landscape_);
}

Column FieldGround::mud_column(int x, int y) const {
    const float ruts = value_noise(x / 2, y / 2, 3, 1.3F, salt_ + 2);
    const float hollow = value_noise(x / 2, y / 2, 4, 3, salt_ + 3) * cover_at(mud_, x, y);
    if (hollow > 0.8F) return land_at(-2, landscape_.puddle, landscape_.mud_dark);
    if (ruts > 0.8F) return land_at(0, landscape_.mud_light, landscape_.mud);
    return land_at(-1, ruts < 0.3F || hollow > 0.66F ? landscape_.mud_dark : landscape_.mud,
                   landscape_.mud_dark);
}

Column FieldGround::ford_column(int x, int y) const {
    const int staggered = x + floor_divided(y, ford_stone_pitch) * ford_stone_pitch / 2;
    const Pixel stone{floor_divided(staggered, ford_stone_pitch), floor_divided(y, ford_stone_pitch)};
    const float roll = white_noise(stone.x, stone.y, salt_ + 7);
    const int side = roll < ford_stone_share / 2 ? ford_stone_pitch - 2 : ford_stone_pitch - 3;
    if (roll < ford_stone_share && staggered - stone.x * ford_stone_pitch < side && y - stone.y * ford_stone_pitch < side)
        return land_at(-1, mixed(landscape_.mud, landscape_.mud_light, 0.3F + roll), landscape_.mud);
    const bool is_rill = value_noise(x / 2, y / 2, 3, 3, salt_ + 8) > 0.5F;
    return land_at(-2, mixed(landscape_.mud_light, landscape_.shallows, is_rill ? 0.62F : 0.42F), landscape_.mud);
}

Column FieldGround::road_column(int x, int y) const {
    const int row = floor_divided(y, ground_cell);
    const float slab = white_noise(floor_divided(x + 3 * row, 6), row, salt_ + 13);
    const float verge = cover_at(road_, x, y) < 0.9F ? 0.92F : 1;
    return land_at(-1, lit(landscape_.road, Light{} * ((0.96F + slab * 0.08F) * verge)), landscape_.soil);
}

Column FieldGround::land_column(int x, int y) const {
    constexpr int lane = 2 * voxels_per_tile;
    const bool is_light_square = (floor_divided(x, lane) + floor_divided(y, lane)) % 2 == 0;
    const float ragged = white_noise(floor_divided(x, 2), floor_divided(y, 2), salt_ + 9);
    const float worn =
        value_noise(floor_divided(x, 2), floor_divided(y, 2), 17, 13, salt_ + 10) + ragged * 0.07F;
    Colour colour = turf_colour(landscape_, x, y, salt_);
    if (worn > 0.8F) colour = mixed(colour, landscape_.patch, worn > 0.87F ? 0.8F : 0.4F);
    if (cover_at(water_, x, y) > 0.1F + ragged * 0.25F)
        colour = landscape_.bank;
    else if (cover_at(mud_, x, y) > 0.28F + ragged * 0.3F)
        colour = mixed(colour, landscape_.mud_light, 0.55F);
    return land_at(0, lit(colour, Light{} * (is_light_square ? 1 + lane_chequer : 1 - lane_chequer)),
                   landscape_.soil);
}

Column FieldGround::column_at(int x, int y) const {
    const Tile tile = tile_under(x, y);
    if (is_wall(layout_.terrain[tile])) return land_column(x, y);
    const float wet = cover_at(water_, x, y);
    const float muddy = cover_at(mud_, x, y);
    if (wet > shoreline) return water_column(x, y);
    if (fords_[tile]) return ford_column(x, y);
    if (muddy + (muddy > wet ? std::max(0.0F, wet) : 0) > shoreline) return mud_column(x, y);
    if (cover_at(road_, x, y) > shoreline) return road_column(x, y);
    return land_column(x, y);
}

}
