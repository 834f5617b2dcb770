#include "voxel_tanks/core/graphics/noise.hpp"
#include "voxel_tanks/scene/defense/defense_scene.hpp"

namespace vt::scene {
namespace {

using defense::Cell;

constexpr float pond_level = 0.63F;

bool is_vacant(const defense::State& state, Cell cell) {
    return std::ranges::count(state.road.cells, cell, &defense::RoadCell::cell) +
               std::ranges::count(state.build_state.pads, cell, &defense::Pad::cell) ==
           0;
}

bool is_pond(const defense::State& state, Cell cell, std::uint32_t salt) {
    const auto is_low = [&](Cell place) {
        return on_board(place) && is_vacant(state, place) &&
               value_noise(place.x, place.y, 3, 3, salt) > pond_level;
    };
    return is_low(cell) &&
           std::ranges::any_of(directions, [&](Direction side) { return is_low(moved(cell, side)); });
}

TerrainLayout terrain_layout_for(const defense::State& state, std::uint32_t salt) {
    TerrainLayout layout;
    for (const Tile tile : all_tiles) {
        const auto road =
            std::ranges::find(state.road.cells, defense::cell_of(tile), &defense::RoadCell::cell);
        layout.paved[tile] = road != state.road.cells.end();
        if (layout.paved[tile] && road->muddy) layout.terrain[tile] = Terrain::mud;
        if (is_pond(state, defense::cell_of(tile), salt)) layout.terrain[tile] = Terrain::water;
    }
    const TerrainGrid angular = layout.terrain;
    for (const Tile tile : all_tiles) {
        const auto is_dry = [&](Direction side) {
            return angular.value_or(moved(tile, side), Terrain::water) != Terrain::water;
        };
        if (angular[tile] == Terrain::water && std::ranges::count_if(directions, is_dry) >= 2)
            layout.terrain[tile] = Terrain::open;
    }
    return layout;
}

}

DefenseScene scene_for(Sprites& sprites, const EffectPresets& presets, const defense::State& state,
                       const defense::Rules& rules, Seed seed) {
    Random random(seed);
    const auto salt = static_cast<std::uint32_t>(random.next());
    const Biome biome = random.pick(std::array{Biome::meadow, Biome::meadow, Biome::desert, Biome::snow});
    DefenseScene scene{.sprites = sprites,
                       .presets = presets,
                       .rules = rules,
                       .art = DefenseArt(sprites),
                       .field = {sprites, biome, terrain_layout_for(state, salt), salt},
                       .effects = {.random = random},
                       .turrets = std::vector<TurretPose>(state.build_state.pads.size())};
    return scene;
}

}
