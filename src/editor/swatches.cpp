#include "voxel_tanks/editor/swatches.hpp"

#include "voxel_tanks/scene/terrain/world_builder.hpp"
#include "voxel_tanks/voxel/baker.hpp"

namespace vt::editor {
namespace {

constexpr Rect sample_tiles{16, 16, 2, 2};
constexpr float sample_pixels_per_voxel = 4;
constexpr int sample_margin = 5;
constexpr Pixel towards_wall_tops{-1, -3};

Picture sample_of(const scene::Landscape& landscape, Terrain terrain) {
    scene::TerrainLayout layout;
    for (const Tile tile : all_tiles)
        if (sample_tiles.holds({tile.x, tile.y})) layout.terrain[tile] = terrain;
    const int side = sample_tiles.width * voxel::voxels_per_tile;
    const Rect columns =
        Rect{sample_tiles.x * voxel::voxels_per_tile, sample_tiles.y * voxel::voxels_per_tile, side, side}
            .inset(-sample_margin)
            .shifted(is_wall(terrain) ? towards_wall_tops : Pixel{});
    const voxel::Diorama diorama = scene::WorldBuilder(landscape, 0).build(layout, columns.inset(-side));
    const voxel::Projection projection(voxel::View::field, sample_pixels_per_voxel);
    const Rect pixels = projection.pixels_covering({columns});
    return picture_of(voxel::Baker(diorama, projection, pixels).bake(pixels).picture);
}

}

Swatches swatches_of(const scene::Landscape& landscape) {
    return {sample_of(landscape, Terrain::open), sample_of(landscape, Terrain::mud),
            sample_of(landscape, Terrain::water), sample_of(landscape, Terrain::breakable),
            sample_of(landscape, Terrain::solid)};
}

}
