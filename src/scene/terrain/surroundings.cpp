#include "surroundings.hpp"

#include <algorithm>
#include <cmath>

#include "contours.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr int kerb_width = 4;
constexpr int kerb_height = 6;
constexpr int front_kerb_height = 1;
constexpr int kerb_stone_length = 8;
constexpr std::array terrace_heights{-4, -12, -20};
constexpr std::array terrace_edges{104.0F, 204.0F};
constexpr float terrace_wander = 44;
constexpr float river_distance = 29;
constexpr float river_wander = 20;
constexpr float river_half_width = 10;
constexpr float lake_half_width = 30;
constexpr float beach_width = 4;
constexpr std::array hill_distances{88.0F, 118.0F};
constexpr float hill_wander = 64;
constexpr int hill_height = 7;
constexpr int plant_spacing = 15;
constexpr float forest_level = 0.4F;
constexpr float shrub_share = 0.3F;
constexpr float grove_weight = 0.6F;
constexpr int landmark_clearing = 3;
constexpr std::array landmark_sites{Pixel{-78, 160}, Pixel{368, 164}, Pixel{-76, 254}, Pixel{368, 254},
                                    Pixel{84, -78},  Pixel{212, -76}, Pixel{80, 384},  Pixel{214, 382}};

Pixel outside_field(int x, int y) {
    return {x - std::clamp(x, 0, field_columns.width - 1), y - std::clamp(y, 0, field_columns.height - 1)};
}

std::optional<Tile> edge_tile_beside(int x, int y) {
    const Pixel outside = outside_field(x, y);
    if (outside.x != 0 && outside.y != 0) return std::nullopt;
    return nearest_on_field(floor_divided(x, voxel::voxels_per_tile),
                            floor_divided(y, voxel::voxels_per_tile));
}

int cell_centre(int place) {
    return floor_divided(place, ground_cell) * ground_cell + ground_cell / 2;
}

float distance_from_field(int x, int y) {
    const Pixel outside = outside_field(x, y);
    return std::sqrt(real(outside.x * outside.x + outside.y * outside.y));
}

}

Surroundings::Surroundings(const Landscape& landscape, const TerrainLayout& layout, std::uint32_t salt)
    : landscape_(landscape), layout_(layout), salt_(salt) {
    for (std::size_t index = 0; index < landmark_sites.size(); ++index) {
        const Pixel site = landmark_sites[index];
        const voxel::Model& model = *landscape.landmarks[(index + salt) % landscape.landmarks.size()];
        landmarks_.push_back(
            voxel::Placement::centred(model, site, natural_relief_at(site.x, site.y).height));
    }
}

bool Surroundings::is_on_plateau(int x, int y) const {
    const Pixel outside = outside_field(x, y);
    const int ledge =
        outside.y > 0
            ? 0
            : floored(value_noise(cell_centre(x), cell_centre(y), 18, 14, salt_ + 20) * 2.6F) * ground_cell;
    const auto edge = edge_tile_beside(x, y);
    const bool is_causeway = edge && layout_.paved[*edge];
    return is_causeway || std::max(std::abs(outside.x), std::abs(outside.y)) <= kerb_width + ledge;
}

voxel::Column Surroundings::plateau_column(int x, int y, const voxel::Column& inside) const {
    const auto edge = edge_tile_beside(x, y);
    const bool is_water = inside.surface == voxel::Surface::water;
    if (edge && layout_.paved[*edge]) return land_at(inside.top, inside.top_colour, landscape_.kerb);
    const Pixel outside = outside_field(x, y);
    if (std::max(std::abs(outside.x), std::abs(outside.y)) > kerb_width)
        return is_water ? inside : land_at(-1, turf_colour(landscape_, x, y, salt_), landscape_.soil);
    const int along = outside.x == 0 ? x : y;
    const int stone = floor_divided(along, kerb_stone_length);
    const float roll = white_noise(stone, outside.x == 0 ? 0 : 1, salt_);
    const Colour colour = lit(landscape_.kerb, Light{} * (0.9F + roll * 0.2F));
    if (is_water) return stone % 2 == 0 ? land_at(front_kerb_height, colour, landscape_.kerb) : inside;
    if (outside.y > 0) return land_at(front_kerb_height, colour, landscape_.soil);
    return land_at(stone % 2 == 0 ? kerb_height : kerb_height - 2, colour, landscape_.kerb);
}

Surroundings::Relief Surroundings::natural_relief_at(int x, int y) const {
    const auto wander = [&](float size, std::uint32_t salt) {
        return value_noise(x, y, size, size, salt_ + salt) - 0.5F;
    };
    const float distance = distance_from_field(x, y);
    const float southing = real(y) + wander(34, 21) * terrace_wander;
    const float inland = distance + wander(52, 22) * hill_wander;
    const auto terrace = std::ranges::count_if(terrace_edges, [&](float edge) { return southing > edge; });
    const auto hills =
        static_cast<int>(std::ranges::count_if(hill_distances, [&](float edge) { return inland > edge; }));
    const float towards_lake = std::clamp(real(y - field_columns.height + 30) / 50, 0.0F, 1.0F);
    const float from_river = std::abs(distance - river_distance - wander(60, 23) * river_wander) -
                             lerp(river_half_width, lake_half_width, towards_lake) - wander(14, 24) * 5;
    return {terrace_heights[terrace] + (from_river > beach_width ? hills * hill_height : 0), from_river,
            hills > 0};
}

Surroundings::Relief Surroundings::relief_at(int x, int y) const {
    const Pixel centre{cell_centre(x), cell_centre(y)};
    for (const voxel::Placement& landmark : landmarks_)
        if (landmark.box().columns.inset(-landmark_clearing).holds(centre))
            return {landmark.z, lake_half_width};
    return natural_relief_at(centre.x, centre.y);
}

voxel::Column Surroundings::valley_column(int x, int y) const {
    const Relief relief = relief_at(x, y);
    const auto edge = edge_tile_beside(x, y);
    const bool is_outflow =
        edge && layout_.terrain[*edge] == Terrain::water && distance_from_field(x, y) < river_distance;
    if (relief.from_river < 0 || is_outflow) {
        const Colour open_water =
            relief.from_river < -river_half_width * 0.7F ? landscape_.deep : landscape_.water;
        return water_at(
            relief.height - water_drop,
            relief.from_river > -beach_width / 2 && !is_outflow ? landscape_.shallows : open_water,
            landscape_);
    }
    if (relief.from_river <
        beach_width * value_noise(cell_centre(x), cell_centre(y), 24, 24, salt_ + 25) * 1.5F)
        return land_at(relief.height - 1, landscape_.bank, landscape_.rock);
    return land_at(relief.height, mixed(turf_colour(landscape_, x, y, salt_), landscape_.ground_dark, 0.4F),
                   relief.is_hill ? landscape_.rock : landscape_.soil);
}

std::optional<voxel::Placement> Surroundings::plant_near(Pixel cell) const {
    const auto roll = [&](std::uint32_t salt) { return white_noise(cell.x, cell.y, salt_ + salt); };
    const Pixel at{floored((real(cell.x) + roll(30) * 0.8F) * plant_spacing),
                   floored((real(cell.y) + roll(31) * 0.8F) * plant_spacing)};
    const Relief relief = relief_at(at.x, at.y);
    const float distance = distance_from_field(at.x, at.y);
    const auto is_in_front_of = [&](const voxel::Placement& landmark) {
        return landmark.box().columns.inset(-8, -10).shifted({2, 8}).holds(at);
    };
    if (distance < plant_spacing || is_on_plateau(at.x - 8, at.y - 8) || is_on_plateau(at.x + 8, at.y + 8) ||
        valley_column(at.x, at.y).surface == voxel::Surface::water)
        return std::nullopt;
    const bool is_wooded =
        distance > river_distance + river_half_width && std::ranges::none_of(landmarks_, is_in_front_of) &&
        value_noise(at.x, at.y, 44, 44, salt_ + 32) + (relief.is_hill ? 0.2F : 0) > forest_level;
    if (!is_wooded && (roll(33) > shrub_share || relief.from_river == lake_half_width)) return std::nullopt;
    const Variants& kinds = is_wooded ? landscape_.trees : landscape_.shrubs;
    const float kind =
        is_wooded ? value_noise(at.x, at.y, 50, 50, salt_ + 34) * grove_weight + roll(35) * (1 - grove_weight)
                  : roll(35);
    return voxel::Placement::centred(
        *kinds[static_cast<std::size_t>(kind * static_cast<float>(kinds.size())) % kinds.size()], at,
        relief.height - 1 - floored(roll(36) * (is_wooded ? 3.0F : 1.0F)));
}

std::vector<voxel::Placement> Surroundings::props_in(Rect columns) const {
    std::vector<voxel::Placement> props = landmarks_;
    for (int y = floor_divided(columns.y, plant_spacing); y * plant_spacing < columns.bottom(); ++y)
        for (int x = floor_divided(columns.x, plant_spacing); x * plant_spacing < columns.right(); ++x)
            if (const auto plant = plant_near({x, y})) props.push_back(*plant);
    return props;
}

}
