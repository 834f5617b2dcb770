#include "voxel_tanks/scene/terrain/ground.hpp"

#include "../common/noise.hpp"
#include "contours.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::scene {
namespace {

using voxel::Column;
using voxel::voxels_per_tile;

constexpr std::array<std::int16_t, 3> brick_heights{6, 5, 3};
constexpr std::int16_t stone_height = 8;
constexpr float lamp_reach = 52;
constexpr float plant_share = 0.22F;
constexpr float flotsam_share = 0.09F;
constexpr float lane_chequer = 0.018F;
constexpr float wall_foot_darkening = 0.5F;

Tile tile_under(int x, int y) {
    return nearest_on_field(x / voxels_per_tile, y / voxels_per_tile);
}

float smoothed(const Grid<float>& cover, int x, int y) {
    return smooth_sample((real(x) + 0.5F) / voxels_per_tile - 0.5F, (real(y) + 0.5F) / voxels_per_tile - 0.5F,
                         [&](int column, int row) { return cover[nearest_on_field(column, row)]; });
}

bool is_surrounded_by(const TerrainGrid& terrain, Tile tile, Terrain kind) {
    return terrain[tile] == kind && std::ranges::all_of(directions, [&](Direction side) {
               const Terrain beside = terrain.value_or(moved(tile, side), kind);
               return beside == kind || is_wall(beside);
           });
}

Column level_column(Colour colour, int height = 0) {
    return {colour, colour, static_cast<std::int16_t>(height), static_cast<std::int16_t>(height)};
}

}

Ground::Ground(Landscape landscape, const TerrainLayout& layout, std::uint32_t salt)
    : landscape_(std::move(landscape)), layout_(layout), salt_(salt) {
    measure_terrain();
}

void Ground::change_to(const TerrainLayout& layout) {
    layout_ = layout;
    measure_terrain();
}

void Ground::measure_terrain() {
    water_ = with_rounded_corners(
        cover_of(layout_.terrain, [](Terrain terrain) { return terrain == Terrain::water; }));
    depth_ = distances_from_shore(layout_.terrain);
    mud_ = with_rounded_corners(
        cover_of(layout_.terrain, [](Terrain terrain) { return terrain == Terrain::mud; }));
    walls_ = cover_of(layout_.terrain, is_wall);
    for (const Tile tile : all_tiles) road_[tile] = layout_.paved[tile] ? 1 : 0;
}

float Ground::ragged(const Grid<float>& cover, int x, int y) const {
    const float share = std::clamp(smoothed(cover, x, y), 0.0F, 1.0F);
    return share > 0 && share < 1
               ? share + (value_noise(x, y, 4, 4, salt_) - 0.5F) * 1.5F * share * (1 - share)
               : share;
}

float Ground::wetness(int x, int y) const {
    return ragged(water_, x, y);
}

Column Ground::water_column(int x, int y, float wet) const {
    const float depth = smoothed(depth_, x, y) + (value_noise(x, y, 9, 5, salt_ + 1) - 0.5F) * 0.55F;
    if (wet < 0.63F) return level_column(mixed(landscape_.shallows, landscape_.foam, 0.6F), water_level);
    if (depth < 0.85F) return level_column(landscape_.shallows, water_level);
    if (depth < 1.1F) return level_column(mixed(landscape_.shallows, landscape_.water, 0.55F), water_level);
    if (depth < 1.6F) return level_column(landscape_.water, water_level);
    return level_column(mixed(landscape_.water, landscape_.deep, depth < 2.1F ? 0.55F : 1), water_level);
}

Column Ground::mud_column(int x, int y, float muddy) const {
    const float ruts = value_noise(x, y, 5, 2.2F, salt_ + 2);
    const float hollow = value_noise(x, y, 11, 7, salt_ + 3) * std::min(1.0F, muddy);
    if (muddy < 0.62F) return level_column(mixed(landscape_.mud_light, landscape_.mud, 0.4F));
    if (hollow > 0.8F) return level_column(mixed(landscape_.puddle, white, ruts > 0.7F ? 0.25F : 0), -1);
    if (hollow > 0.73F || ruts < 0.25F) return level_column(landscape_.mud_dark, -1);
    if (ruts > 0.8F) return level_column(landscape_.mud_light);
    return level_column(landscape_.mud, -1);
}

Column Ground::road_column(int x, int y, float paved) const {
    const float wear =
        value_noise(x, y, 7, 5, salt_ + 13) + (white_noise(x / 2, y, salt_ + 14) - 0.5F) * 0.3F;
    if (white_noise(x / 2, y / 2, salt_ + 15) > 0.99F)
        return level_column(mixed(landscape_.road, white, 0.3F));
    const float tone = 0.97F + real(rounded(wear * 2)) * 0.035F;
    return level_column(lit(landscape_.road, Light{} * (paved < 0.8F ? tone * 0.9F : tone)), -1);
}

Column Ground::land_column(int x, int y) const {
    const float grain = white_noise(x / 2, y, salt_ + 4);
    const float patch = value_noise(x, y, 46, 34, salt_ + 5) * 0.72F +
                        value_noise(x, y, 11, 8, salt_ + 6) * 0.28F + (grain - 0.5F) * 0.07F;
    const float tone = real(std::clamp(rounded((patch - 0.5F) * 8), -2, 2)) / 2;
    Colour colour =
        mixed(landscape_.ground, tone < 0 ? landscape_.ground_dark : landscape_.ground_light, std::abs(tone));
    if (grain > 0.975F) colour = mixed(colour, landscape_.speck, 0.5F);
    const bool light_square = (x / (2 * voxels_per_tile) + y / (2 * voxels_per_tile)) % 2 == 0;
    return level_column(lit(colour, Light{} * (light_square ? 1 + lane_chequer : 1 - lane_chequer)));
}

Column Ground::footing_column(int x, int y, Tile tile) const {
    const float rubble = white_noise(x / 2, y / 2, salt_ + 7);
    Column column =
        rubble > 0.9F ? level_column(lit(landscape_.brick, Light{} * rubble * rubble), 1)
                      : level_column(mixed(land_column(x, y).top, landscape_.footing, 0.4F + rubble * 0.6F));
    if (layout_.terrain[tile] == Terrain::solid) column.shadow_height = stone_height;
    if (layout_.terrain[tile] == Terrain::breakable)
        column.shadow_height = brick_heights[std::min<std::size_t>(layout_.damage[tile], 2)];
    return column;
}

Column Ground::column_at(int x, int y) const {
    const Tile tile = tile_under(x, y);
    if (is_wall(layout_.terrain[tile]) || layout_.damage[tile] > 0) return footing_column(x, y, tile);
    const float wet = wetness(x, y);
    if (wet > waterline) return water_column(x, y, wet);
    const float muddy = ragged(mud_, x, y);
    if (muddy + (muddy > wet ? wet : 0) > waterline) return mud_column(x, y, muddy + wet);
    if (const float paved = ragged(road_, x, y); paved > waterline) return road_column(x, y, paved);
    Column column = land_column(x, y);
    if (wet > 0.1F)
        column.top = mixed(column.top, landscape_.bank, wet > 0.22F ? 1 : 0.45F);
    else if (muddy > 0.1F + white_noise(x, y, salt_) * 0.5F)
        column.top = mixed(column.top, landscape_.mud_light, 0.55F);
    column.side = wet > 0.1F ? landscape_.cliff : landscape_.mud_light;
    return column;
}

void Ground::decorate(voxel::HeightMap& height_map, Pixel corner, Tile tile) const {
    const float roll = white_noise(tile.x, tile.y, salt_ + 8);
    const float plant_density = 2 * value_noise(tile.x, tile.y, 4, 4, salt_ + 9);
    const bool floats = roll < flotsam_share && is_surrounded_by(layout_.terrain, tile, Terrain::water);
    const bool grows = roll < plant_share * plant_density && layout_.damage[tile] == 0 &&
                       !layout_.paved[tile] && is_surrounded_by(layout_.terrain, tile, Terrain::open);
    if (!floats && !grows) return;
    const voxel::Model& model =
        *variant_at(floats ? landscape_.flotsam : landscape_.plants, tile.x, tile.y, salt_ + 10);
    const Pixel nudge{
        floored(white_noise(tile.x, tile.y, salt_ + 11) * real(voxels_per_tile - model.width())),
        floored(white_noise(tile.x, tile.y, salt_ + 12) * real(voxels_per_tile - model.depth()))};
    stamp_model(height_map, model,
                Pixel{tile.x * voxels_per_tile, tile.y * voxels_per_tile} + nudge - corner);
}

void Ground::light(voxel::HeightMap& height_map, Pixel corner) const {
    const Rect lit_area =
        Rect{corner.x, corner.y, height_map.width(), height_map.height()}.inset(-floored(lamp_reach));
    std::vector<Pixel> lamps;
    std::ranges::copy_if(lamps_, std::back_inserter(lamps), [&](Pixel lamp) { return lit_area.holds(lamp); });
    for (int y = 0; y < height_map.height(); ++y) {
        for (int x = 0; x < height_map.width(); ++x) {
            const Pixel at = corner + Pixel{x, y};
            float glow = 0;
            for (const Pixel lamp : lamps) {
                const Pixel offset = at - lamp;
                const float closeness = std::max(
                    0.0F, 1 - real(offset.x * offset.x + offset.y * offset.y) / (lamp_reach * lamp_reach));
                glow += closeness * closeness * closeness;
            }
            const float openness = 1 - wall_foot_darkening * std::min(0.5F, smoothed(walls_, at.x, at.y));
            const float banded_glow = real(rounded(std::min(glow, 1.1F) * 9)) / 9;
            const Light lighting =
                (light_of(landscape_.daylight) + light_of(landscape_.lamplight) * banded_glow) * openness;
            Column& column = height_map.at(x, y);
            column.top = lit(column.top, lighting);
            column.side = lit(column.side, lighting);
        }
    }
}

Bitmap Ground::picture_of(Rect tiles) const {
    const Rect area = Rect{tiles.x * voxels_per_tile, tiles.y * voxels_per_tile,
                           tiles.width * voxels_per_tile, tiles.height * voxels_per_tile}
                          .inset(-voxel::height_map_margin);
    voxel::HeightMap height_map(area.size());
    for (int y = 0; y < area.height; ++y)
        for (int x = 0; x < area.width; ++x) height_map.at(x, y) = column_at(area.x + x, area.y + y);
    for (int y = tiles.y - 1; y <= tiles.bottom(); ++y)
        for (int x = tiles.x - 1; x <= tiles.right(); ++x)
            if (on_field({x, y})) decorate(height_map, area.corner(), {x, y});
    light(height_map, area.corner());
    return bake_height_map(height_map);
}

}
