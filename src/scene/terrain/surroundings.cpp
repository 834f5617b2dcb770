#include "surroundings.hpp"

#include "../common/noise.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::scene {
namespace {

constexpr int pattern_pixels = surroundings_tiles * voxel::voxels_per_tile * voxel::top_pixels;
constexpr auto trees_per_side = one_for_each<Biome>(9, 5, 9, 8);

}

Bitmap surroundings_pattern(Sprites& sprites, const Landscape& landscape) {
    const int trees = trees_per_side[index_of(landscape.biome)];
    const int spacing = pattern_pixels / trees;
    Bitmap pattern({pattern_pixels, pattern_pixels}, landscape.ground_dark);
    for (int row = -2; row <= trees + 1; ++row) {
        for (int column = -2; column <= trees; ++column) {
            const Pixel cell{(column + trees) % trees, (row + trees) % trees};
            const voxel::Sprite& tree = sprites.of(*variant_at(landscape.scenery, cell.x, cell.y, 1),
                                                   {.finish = SpriteFinish::outlined_with_shadow});
            const Pixel foot{column * pattern_pixels / trees + cell.y % 2 * spacing / 2 +
                                 floored(white_noise(cell.x, cell.y, 2) * real(spacing) * 0.6F),
                             row * pattern_pixels / trees +
                                 floored(white_noise(cell.x, cell.y, 3) * real(spacing) * 0.6F)};
            voxel::overlay(pattern, *tree.picture, foot - tree.origin);
        }
    }
    return pattern;
}

}
