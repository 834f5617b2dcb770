#include "ground.hpp"

#include <algorithm>

#include "contours.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using voxel::Column;
using voxel::voxels_per_tile;

constexpr float lane_chequer = 0.022F;
constexpr float vignette = 0.2F;
constexpr int road_kerb_width = 2;
constexpr int road_kerb_length = 6;
constexpr float shallows_depth = 0.95F;
constexpr float darkest_water = 3;
constexpr float tuft_share = 0.07F;
constexpr float damp_tuft_share = 0.16F;
constexpr int damp_reach = 2;
constexpr float beach_line = 0.08F;
constexpr float wet_beach_line = 0.34F;
constexpr float trodden_line = 0.32F;
constexpr float verge_tuft_share = 0.2F;
constexpr Light damp_shade{0.78F, 0.86F, 0.9F};
constexpr float shoreline = 0.5F;
constexpr int shore_step = 2;
constexpr int longest_ford = 6;
constexpr int ford_stone_pitch = 7;
constexpr float ford_stone_share = 0.8F;
constexpr float smallest_ford_stone = 2;
constexpr float largest_ford_stone = 2.9F;
constexpr float ford_bank_level = 0.55F;
constexpr float ford_bank_wander = 0.2F;
constexpr float ford_silt = 0.24F;
constexpr float puddle_level = 0.82F;
constexpr float wet_mud_level = 0.66F;
constexpr float puddle_sheen = 0.6F;
constexpr float puddle_glint_share = 0.14F;
constexpr float clod_share = 0.1F;
constexpr Size clod{3, 2};
constexpr float mud_rim = 0.62F;
constexpr Size cobble{6, 4};
constexpr float cobble_contrast_by_day = 0.55F;
constexpr float cobble_joint = 0.8F;
constexpr float darkest_cobble = 0.88F;
constexpr float lightest_cobble = 1.04F;
constexpr float mud_spill = 15;
constexpr float mud_lobe = 3;
constexpr float mud_core = 0.8F;
constexpr float splash_share = 0.6F;
constexpr float splash_tint = 0.6F;
constexpr float night_shallows_depth = 0.4F;
constexpr float night_shelf_width = 1.7F;
constexpr float night_slope_width = 2.6F;
constexpr float swell_depth = 1.3F;
constexpr Size swell_size{9, 2};
constexpr Size moon_path{40, 70};
constexpr float moon_sheen = 0.3F;
constexpr int glitter_length = 4;
constexpr float glitter_share = 0.16F;
constexpr float faintest_glitter = 0.15F;
constexpr float brightest_glitter = 0.8F;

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

TerrainGrid with_fords_flooded(const TerrainGrid& terrain) {
    TerrainGrid flooded = terrain;
    for (const Tile tile : all_tiles)
        if (is_ford(terrain, tile)) flooded[tile] = Terrain::water;
    return flooded;
}

bool has_tuft(int x, int y, float dampness, std::uint32_t salt) {
    const Pixel cell{floor_divided(x, ground_cell), floor_divided(y, ground_cell)};
    const float lushness = value_noise(cell.x, cell.y, 6, 4, salt + 16);
    const float share = tuft_share * lushness * lushness * lushness + damp_tuft_share * dampness;
    return white_noise(cell.x, cell.y, salt + 17) < share &&
           white_noise(floor_divided(x, 2), floor_divided(y, 2), salt + 18) < 0.4F;
}

float dampness_of(const TerrainGrid& terrain, Tile tile) {
    float damp = 0;
    float whole = 0;
    for (int y = -damp_reach; y <= damp_reach; ++y)
        for (int x = -damp_reach; x <= damp_reach; ++x) {
            const Tile near = nearest_on_field(tile.x + x, tile.y + y);
            const float weight = 1 / real(2 + x * x + y * y);
            whole += weight;
            if (terrain[near] == Terrain::water || terrain[near] == Terrain::mud) damp += weight;
        }
    return damp / whole;
}

float vignette_at(int x, int y) {
    const Pixel offset = Pixel{x, y} - field_columns.centre();
    return 1 + vignette * (0.25F - real(offset.x * offset.x + offset.y * offset.y) * 2 /
                                       real(field_columns.width * field_columns.width));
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
      water_(with_rounded_corners(cover_of(with_fords_flooded(layout.terrain),
                                           [](Terrain terrain) { return terrain == Terrain::water; }))),
      depth_(distances_from_shore(layout.terrain)),
      mud_(with_rounded_corners(
          cover_of(layout.terrain, [](Terrain terrain) { return terrain == Terrain::mud; }))) {
    for (const Tile tile : all_tiles) {
        road_[tile] = layout.paved[tile] ? 1 : 0;
        if (layout.paved[tile]) mud_[tile] = layout.terrain[tile] == Terrain::mud ? 1 : 0;
        damp_[tile] = dampness_of(layout.terrain, tile);
        fords_[tile] = is_ford(layout.terrain, tile);
    }
}

Colour FieldGround::moonlit_water(int x, int y) const {
    const float swell = value_noise(x, y, swell_size.width, swell_size.height, salt_ + 15);
    const float depth = cover_at(depth_, x, y) - night_shallows_depth + (swell - 0.5F) * swell_depth;
    const Colour body =
        mixed(mixed(landscape_.shallows, landscape_.water, std::clamp(depth / night_shelf_width, 0.0F, 1.0F)),
              landscape_.deep, std::clamp((depth - night_shelf_width) / night_slope_width, 0.0F, 1.0F));
    const float moon = ease::in_quad(value_noise(x, y, moon_path.width, moon_path.height, salt_ + 19));
    const int dash = floor_divided(x + floored(white_noise(0, y, salt_) * glitter_length), glitter_length);
    if (white_noise(dash, y, salt_ + 20) < glitter_share * moon * swell)
        return mixed(body, landscape_.foam,
                     lerp(faintest_glitter, brightest_glitter, moon * white_noise(dash, y, salt_ + 21)));
    return mixed(body, landscape_.shallows, moon_sheen * moon);
}

float FieldGround::mud_cover_at(int x, int y) const {
    const float cover = cover_at(mud_, x, y);
    if (cover_at(road_, x, y) == 0 || cover > mud_core) return cover;
    const auto spill = [&](std::uint32_t salt) {
        return rounded(
            (value_noise(x / shore_step, y / shore_step, mud_lobe, mud_lobe, salt_ + salt) - 0.5F) *
            mud_spill);
    };
    return cover_at(mud_, x + spill(22), y + spill(23));
}

Column FieldGround::water_column(int x, int y) const {
    if (landscape_.is_dark()) return water_at(-water_drop, moonlit_water(x, y), landscape_);
    const float depth =
        cover_at(depth_, x, y, ground_cell) +
        (white_noise(floor_divided(x, ground_cell), floor_divided(y, ground_cell), salt_ + 1) - 0.5F) * 0.3F;
    if (depth < shallows_depth) return water_at(-water_drop, landscape_.shallows, landscape_);
    const float swell =
        value_noise(floor_divided(x, ground_cell), floor_divided(y, ground_cell), 5, 2.5F, salt_ + 15);
    const float darkness =
        std::clamp(real(floored(depth - shallows_depth + (swell - 0.5F) * 3)), 0.0F, darkest_water);
    return water_at(-water_drop, mixed(landscape_.water, landscape_.deep, darkness / 2), landscape_);
}

Column FieldGround::mud_column(int x, int y) const {
    const float cover = cover_at(mud_, x, y);
    const float hollow = value_noise(x / 2, y / 2, 4, 2.5F, salt_ + 3) * cover;
    if (hollow > puddle_level) {
        const bool glints =
            white_noise(floor_divided(x + y, glitter_length), y, salt_ + 30) < puddle_glint_share;
        return land_at(-3, mixed(landscape_.puddle, landscape_.shallows, glints ? puddle_sheen : 0),
                       landscape_.mud_dark);
    }
    if (hollow > wet_mud_level) return land_at(-2, landscape_.mud_dark, landscape_.puddle);
    const int row = floor_divided(y, clod.height);
    const float roll = white_noise(floor_divided(x + row, clod.width), row, salt_ + 2);
    if (roll < clod_share)
        return land_at(roll < clod_share / 3 ? 0 : -1, landscape_.mud_light, landscape_.mud);
    const Colour mud = mixed(landscape_.mud, landscape_.mud_light, (wet_mud_level - hollow) * roll);
    return land_at(cover < mud_rim ? -1 : -2, mud, landscape_.mud_dark);
}

Column FieldGround::ford_column(int x, int y) const {
    const int row = floor_divided(y, ford_stone_pitch);
    const int staggered = x + row * ford_stone_pitch / 2;
    const int stone = floor_divided(staggered, ford_stone_pitch);
    const auto roll = [&](std::uint32_t salt) { return white_noise(stone, row, salt_ + salt); };
    const float from_middle = std::hypot(real(staggered - stone * ford_stone_pitch) - 2.5F - roll(25),
                                         real(y - row * ford_stone_pitch) - 2.5F - roll(26));
    const float cover = cover_at(mud_, x, y);
    if (roll(7) < ford_stone_share &&
        from_middle < lerp(smallest_ford_stone, largest_ford_stone, roll(27)) * cover)
        return land_at(-1, mixed(landscape_.mud_light, landscape_.bank, roll(28) / 2), landscape_.mud);
    if (cover_at(water_, x, y) < ford_bank_level + roll(29) * ford_bank_wander) return mud_column(x, y);
    return land_at(-2, mixed(landscape_.shallows, landscape_.mud_light, ford_silt * cover * cover),
                   landscape_.mud);
}

bool FieldGround::is_beside_verge(int x, int y) const {
    return std::ranges::any_of(
        std::array{Pixel{-1, -1}, Pixel{1, -1}, Pixel{-1, 1}, Pixel{1, 1}}, [&](Pixel step) {
            return !layout_.paved[tile_under(x + step.x * road_kerb_width, y + step.y * road_kerb_width)];
        });
}

Column FieldGround::kerb_column(int x, int y) const {
    const float roll =
        white_noise(floor_divided(x, road_kerb_length), floor_divided(y, road_kerb_length), salt_ + 14);
    const Colour stone = lit(mixed(landscape_.kerb, landscape_.road, 0.45F), Light{} * (0.92F + roll * 0.2F));
    return land_at(roll < 0.3F ? 0 : 1, stone, stone);
}

float FieldGround::cobble_tone(int x, int y) const {
    const int row = floor_divided(y, cobble.height);
    const int along = x + floored(white_noise(0, row, salt_ + 12) * cobble.width);
    const int stone = floor_divided(along, cobble.width);
    if (along == stone * cobble.width || y == row * cobble.height) return cobble_joint;
    return lerp(darkest_cobble, lightest_cobble, white_noise(stone, row, salt_ + 13));
}

Column FieldGround::road_column(int x, int y) const {
    const float tone = lerp(1, cobble_tone(x, y), landscape_.is_dark() ? 1 : cobble_contrast_by_day);
    const Colour paving = lit(landscape_.road, Light{} * (tone * vignette_at(x, y)));
    const bool is_splashed =
        std::max(cover_at(mud_, x, y), mud_cover_at(x, y)) >
        splash_share * white_noise(floor_divided(x, shore_step), floor_divided(y, shore_step), salt_ + 24);
    return land_at(-1, is_splashed ? mixed(paving, landscape_.mud, splash_tint) : paving, landscape_.soil);
}

Colour FieldGround::turf_at(int x, int y) const {
    constexpr int lane = 2 * voxels_per_tile;
    const bool is_light_square = (floor_divided(x, lane) + floor_divided(y, lane)) % 2 == 0;
    const Pixel spot{floor_divided(x, 2), floor_divided(y, 2)};
    const float worn =
        value_noise(spot.x, spot.y, 17, 13, salt_ + 10) + white_noise(spot.x, spot.y, salt_ + 9) * 0.07F;
    Colour colour = turf_colour(landscape_, x, y, salt_);
    if (worn > 0.8F) colour = mixed(colour, landscape_.patch, worn > 0.87F ? 0.8F : 0.4F);
    return lit(colour, Light{} * (is_light_square ? 1 + lane_chequer : 1 - lane_chequer) * vignette_at(x, y));
}

Column FieldGround::land_column(int x, int y) const {
    const float ragged = white_noise(floor_divided(x, 2), floor_divided(y, 2), salt_ + 9);
    const float wet = cover_at(water_, x, y);
    const float muddy = cover_at(mud_, x, y);
    if (wet > wet_beach_line)
        return land_at(-2, mixed(landscape_.bank, landscape_.soil, 0.2F + ragged * 0.15F), landscape_.soil);
    if (wet > beach_line)
        return land_at(-1, lit(landscape_.bank, Light{} * (0.95F + ragged * 0.08F)), landscape_.soil);
    const float dampness = std::clamp(cover_at(damp_, x, y) * 3.2F + (ragged - 0.7F) * 0.3F, 0.0F, 1.0F);
    Colour turf = turf_at(x, y);
    turf = mixed(turf, lit(turf, damp_shade), dampness);
    if (muddy > trodden_line) return land_at(ragged < verge_tuft_share ? 1 : 0, turf, landscape_.mud_dark);
    if (has_tuft(x, y, dampness, salt_))
        return land_at(1 + ((x + y) & 1), mixed(turf, landscape_.patch, 0.5F), turf);
    return land_at(0, turf, landscape_.soil);
}

Column FieldGround::column_at(int x, int y) const {
    Column column = terrain_column(x, y);
    if (layout_.paved[tile_under(x, y)]) column.surface = voxel::Surface::road;
    return column;
}

Column FieldGround::terrain_column(int x, int y) const {
    const Tile tile = tile_under(x, y);
    if (is_wall(layout_.terrain[tile])) return land_at(0, turf_at(x, y), landscape_.soil);
    const float wet = cover_at(water_, x, y);
    const float muddy = mud_cover_at(x, y);
    if (fords_[tile]) return ford_column(x, y);
    if (wet > shoreline) return layout_.terrain[tile] == Terrain::mud ? mud_column(x, y) : water_column(x, y);
    if (muddy + (muddy > wet ? std::max(0.0F, wet) : 0) > shoreline) return mud_column(x, y);
    if (cover_at(road_, x, y) > shoreline)
        return is_beside_verge(x, y) ? kerb_column(x, y) : road_column(x, y);
    return land_column(x, y);
}

}
