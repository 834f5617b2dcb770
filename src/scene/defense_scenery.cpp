#include "noise.hpp"
#include "voxel_tanks/scene/defense_presenter.hpp"

namespace vt::scene {
namespace {

using defense::Cell;

constexpr float pond_level = 0.63F;
constexpr float tree_share = 0.6F;

bool is_vacant(const defense::State& state, Cell cell) {
    return std::ranges::count(state.road.cells, cell, &defense::RoadCell::cell) +
               std::ranges::count(state.estate.pads, cell, &defense::Pad::cell) ==
           0;
}

bool is_pond(const defense::State& state, Cell cell, std::uint32_t salt) {
    const auto is_low = [&](Cell place) {
        return on_board(place) && is_vacant(state, place) &&
               billow(place.x, place.y, 3, 3, salt) > pond_level;
    };
    return is_low(cell) &&
           std::ranges::any_of(directions, [&](Direction side) { return is_low(moved(cell, side)); });
}

Plot plot_for(const defense::State& state, std::uint32_t salt) {
    Plot plot;
    for (const Tile tile : all_tiles) {
        const auto road =
            std::ranges::find(state.road.cells, defense::cell_of(tile), &defense::RoadCell::cell);
        plot.paved[tile] = road != state.road.cells.end();
        if (plot.paved[tile] && road->muddy) plot.terrain[tile] = Terrain::mud;
        if (is_pond(state, defense::cell_of(tile), salt)) plot.terrain[tile] = Terrain::water;
    }
    const TerrainGrid angular = plot.terrain;
    for (const Tile tile : all_tiles) {
        const auto is_dry = [&](Direction side) {
            return angular.value_or(moved(tile, side), Terrain::water) != Terrain::water;
        };
        if (angular[tile] == Terrain::water && std::ranges::count_if(directions, is_dry) >= 2)
            plot.terrain[tile] = Terrain::open;
    }
    return plot;
}

void plant_trees(DefenseScene& scene, const defense::State& state, std::uint32_t salt) {
    for (int y = 0; y < defense::board_cells; ++y) {
        for (int x = 0; x < defense::board_cells; ++x) {
            if (!is_vacant(state, {x, y}) || is_pond(state, {x, y}, salt) || speckle(x, y, salt) > tree_share)
                continue;
            const Spot at = spot_of(centre_of(Cell{x, y})) +
                            Spot{speckle(x, y, salt + 1) * 8 - 5, 3 + speckle(x, y, salt + 2) * 5};
            scene.scenery.push_back(
                {scene.sprites.of(*variant_at(scene.field.landscape().scenery, x, y, salt),
                                  {.finish = Finish::rooted}),
                 at});
        }
    }
}

}

DefenseScene scene_for(Sprites& sprites, const defense::State& state, const defense::Rules& rules,
                       Seed seed) {
    Random random(seed);
    const auto salt = static_cast<std::uint32_t>(random.next());
    const Land land = random.pick(std::array{Land::meadow, Land::meadow, Land::desert, Land::snow});
    DefenseScene scene{.sprites = sprites,
                       .rules = rules,
                       .art = DefenseArt(sprites),
                       .field = {sprites, land, plot_for(state, salt), salt},
                       .effects = {.random = random},
                       .turrets = std::vector<TurretPose>(state.estate.pads.size())};
    plant_trees(scene, state, salt);
    return scene;
}

}
