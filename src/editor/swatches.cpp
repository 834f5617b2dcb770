#include "voxel_tanks/editor/swatches.hpp"

#include "voxel_tanks/scene/terrain/ground.hpp"
#include "voxel_tanks/voxel/projection.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::editor {
namespace {

constexpr Rect sample_tiles{2, 2, 3, 3};

Picture ground_sample(const scene::Landscape& landscape, Terrain terrain) {
    scene::TerrainLayout layout;
    for (const Tile tile : all_tiles)
        if (sample_tiles.holds({tile.x, tile.y})) layout.terrain[tile] = terrain;
    const Bitmap sample = scene::Ground(landscape, layout, 0).picture_of(sample_tiles);
    return picture_of(voxel::resampled(sample, {sample.height(), sample.height()}));
}

Picture brick_sample(scene::Sprites& sprites, const scene::Landscape& landscape) {
    constexpr int step = voxel::voxels_per_tile * voxel::top_pixels;
    const voxel::Model& brick = *landscape.bricks_by_damage.front().front();
    const Size one = sprites.of(brick).picture->size();
    Bitmap wall({one.width + step, one.height + step});
    for (const int y : {0, 1})
        for (const int x : {0, 1})
            voxel::overlay(wall, *sprites.of(brick, {.joins_north = y > 0, .joins_west = x > 0}).picture,
                           {x * step, y * step});
    return picture_of(std::move(wall));
}

}

Swatches swatches_of(scene::Sprites& sprites, const scene::Landscape& landscape) {
    return {ground_sample(landscape, Terrain::open), ground_sample(landscape, Terrain::mud),
            ground_sample(landscape, Terrain::water), brick_sample(sprites, landscape),
            sprites.of(*landscape.tower).picture};
}

}
