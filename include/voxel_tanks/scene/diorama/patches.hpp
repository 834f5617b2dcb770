#pragma once

#include <map>
#include <stop_token>

#include "voxel_tanks/voxel/diorama.hpp"

namespace vt::scene {

struct Cutout {
    Picture picture;
    Rect pixels;
    float nearness = 0;
};

struct Glint {
    Pixel at;
    bool falls = false;
};

struct Patch {
    Rect pixels;
    Picture picture;
    std::vector<Cutout> cutouts;
    std::vector<Glint> glints;
    bool is_opaque = false;
};

struct PatchGrid {
    voxel::Projection projection;
    Rect pixels;
    Rect range;

    friend bool operator==(const PatchGrid&, const PatchGrid&) = default;

    static PatchGrid covering(const voxel::Projection& projection, Rect pixels);

    int patch_side() const;
    Rect pixels_of(Rect patches) const;
};

struct BakedDiorama {
    std::optional<PatchGrid> grid;
    std::shared_ptr<const voxel::Diorama> diorama;
};

using Patches = std::map<std::pair<int, int>, Patch>;

Patches bake_patches(const voxel::Diorama& diorama, const PatchGrid& grid, const Raster<std::uint8_t>& wanted,
                     const std::stop_token& cancelled);

}
