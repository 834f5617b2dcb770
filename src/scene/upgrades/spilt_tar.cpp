#include "spilt_tar.hpp"

#include "voxel_tanks/core/graphics/noise.hpp"
#include "voxel_tanks/scene/common/camera.hpp"

namespace vt::scene {
namespace {

constexpr int tar_bed = -2;

}

void turn_new_mud_into_tar(TerrainLayout& layout, const TerrainLayout& shown, const voxel::Library& library) {
    const auto blobs = library.variants("upgrades/tar");
    for (const Tile tile : all_tiles) {
        if (layout.terrain[tile] != Terrain::mud || shown.terrain[tile] == Terrain::mud) continue;
        const Vec3 centre = position_of(centre_of(tile));
        layout.terrain[tile] = Terrain::open;
        layout.props.push_back(voxel::Placement::centred(*variant_at(blobs, tile.x, tile.y, 0),
                                                         {rounded(centre.x), rounded(centre.y)}, tar_bed));
    }
}

}
