#include "island.hpp"

#include <cmath>

#include "../terrain/foam.hpp"
#include "../terrain/ground.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"
#include "voxel_tanks/scene/terrain/world_builder.hpp"

namespace vt::scene {
namespace {

struct Islet {
    Pixel centre;
    float radius;
    int height;
};

struct IslandProp {
    std::string_view model;
    Pixel at;
    bool hides_sprites = false;
};

constexpr Rect island_columns{-88, -92, 176, 176};
constexpr std::array islets{Islet{{0, 0}, 68, 0}, Islet{{22, -80}, 10, 10}};
constexpr int island_floor = -30;
constexpr int terrace_height = 8;
constexpr float stream_half_width = 6;
constexpr int road_half_width = 9;
constexpr int shape_step = 2;

constexpr auto island_props = std::to_array<IslandProp>({
    {"parts/title_windmill", {-32, -34}},
    {"meadow/tree_3", {-54, -14}},
    {"meadow/tree_2", {-8, -56}},
    {"meadow/tree_6", {14, -50}},
    {"meadow/tree_7", {-54, 4}},
    {"meadow/tree_2", {22, -80}},
    {"meadow/shrub_1", {28, -52}},
    {"meadow/shrub_2", {-20, 56}},
    {"meadow/shrub_1", {-44, 44}},
    {"meadow/shrub_3", {24, 52}},
    {"meadow/flotsam_1", {2, -6}},
    {"meadow/plant_2", {-26, 40}},
    {"meadow/plant_4", {-16, 44}},
    {"meadow/plant_1", {-32, 50}},
    {"meadow/plant_4", {40, 42}},
    {"meadow/plant_3", {56, -8}},
    {"meadow/plant_2", {-20, 0}},
    {"meadow/tower", {22, -22}},
    {"meadow/brick_1", {22, -10}},
    {"meadow/cracked_1", {22, -2}},
    {"meadow/stone_1", {22, 6}},
    {"meadow/stone_1", {22, 36}, true},
    {"meadow/crumbling_2", {30, 36}, true},
    {"meadow/rubble_1", {38, 36}},
    {"things/crate", {-32, 0}},
});

float stream_offset(int x, int y) {
    return std::abs(real(x) - 2 - std::sin(real(y) / 16) * 3);
}

voxel::Column surface_at(const Landscape& meadow, int x, int y, int height) {
    const bool is_main = std::hypot(real(x), real(y)) < islets.front().radius + ground_cell;
    const bool on_terrace = is_main && real(y) + real(x) / 3 + value_noise(x, y, 14, 14, 2) * 8 < -20;
    const int level = height + (on_terrace ? terrace_height : 0);
    if (is_main && y > -44 && stream_offset(x, y) < stream_half_width)
        return water_at(level - water_drop,
                        stream_offset(x, y) < stream_half_width / 2 ? meadow.water : meadow.shallows, meadow);
    const bool on_road =
        is_main && std::abs(y - island_road_y) < road_half_width - floored(white_noise(x, y, 3) * 3);
    return land_at(level,
                   on_road ? lit(meadow.road, Light{} * (0.96F + white_noise(x, y, 4) * 0.08F))
                           : turf_colour(meadow, x, y, 1),
                   meadow.soil);
}

voxel::Column island_column(const Landscape& meadow, int x, int y) {
    for (const Islet& islet : islets) {
        const float rim = islet.radius * (0.92F + value_noise(x, y, 18, 18, 1) * 0.12F);
        const float inland = rim - std::hypot(real(x - islet.centre.x), real(y - islet.centre.y));
        if (inland < 0) continue;
        voxel::Column column = surface_at(meadow, x, y, islet.height);
        const float crag = white_noise(floor_divided(x, ground_cell), floor_divided(y, ground_cell), 5);
        const int thickness = floored(islet.radius / 8 + inland * 2.6F + crag * 7);
        column.bottom = static_cast<std::int8_t>(column.surface == voxel::Surface::water
                                                     ? island_floor
                                                     : std::max(island_floor, islet.height - thickness));
        return column;
    }
    return {};
}

}

voxel::Diorama title_island(const voxel::Library& library, const Landscape& meadow) {
    voxel::HeightMap ground(island_columns);
    for (int y = island_columns.y; y < island_columns.bottom(); ++y)
        for (int x = island_columns.x; x < island_columns.right(); ++x)
            ground.at(x, y) = island_column(meadow, floor_divided(x, shape_step) * shape_step,
                                            floor_divided(y, shape_step) * shape_step);
    add_foam(ground, meadow.foam);
    voxel::Diorama island{.floor = island_floor};
    for (const IslandProp& prop : island_props)
        island.placements.push_back(voxel::Placement::centred(
            library.model(prop.model), prop.at, ground.at(prop.at.x, prop.at.y).top, prop.hides_sprites));
    island.ground = std::make_shared<const voxel::HeightMap>(std::move(ground));
    return island;
}

}
