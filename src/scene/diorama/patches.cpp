#include "voxel_tanks/scene/diorama/patches.hpp"

#include <algorithm>

#include "voxel_tanks/core/graphics/noise.hpp"
#include "voxel_tanks/scene/common/camera.hpp"
#include "voxel_tanks/voxel/baker.hpp"

namespace vt::scene {
namespace {

constexpr float patch_voxels = 24;
constexpr int least_patch_side = 48;
constexpr int glint_tries = 40;
constexpr int ripple_tries = 7;
constexpr float ripple_half_length = 2.5F;

Cutout cutout_of(const voxel::BakedArea& baked, const voxel::Placement& placement, Rect part, Pixel corner) {
    Bitmap picture(part.size());
    for (int y = 0; y < part.height; ++y)
        for (int x = 0; x < part.width; ++x)
            if (baked.surfaces.at(part.x + x, part.y + y).placement == &placement)
                picture.at(x, y) = baked.picture.at(part.x + x, part.y + y);
    const Pixel centre = placement.box().columns.centre();
    return {picture_of(std::move(picture)), part.shifted(corner),
            nearness_of({real(centre.x), real(centre.y)})};
}

std::vector<Cutout> cutouts_in(const voxel::BakedArea& baked, Pixel corner) {
    std::map<const voxel::Placement*, Rect> parts;
    for (int y = 0; y < baked.surfaces.height(); ++y) {
        const auto row = baked.surfaces.row(y);
        for (auto run = row.begin(); run != row.end();) {
            const voxel::Placement* placement = run->placement;
            const auto end = std::find_if(
                run, row.end(), [&](const voxel::SurfaceSeen& seen) { return seen.placement != placement; });
            if (placement != nullptr && placement->hides_sprites)
                parts[placement] = enclosing(parts[placement], {static_cast<int>(run - row.begin()), y,
                                                                static_cast<int>(end - run), 1});
            run = end;
        }
    }
    std::vector<Cutout> cutouts;
    cutouts.reserve(parts.size());
    for (const auto& [placement, part] : parts) cutouts.push_back(cutout_of(baked, *placement, part, corner));
    return cutouts;
}

std::vector<Glint> glints_in(const Raster<voxel::SurfaceSeen>& surfaces, Pixel corner,
                             float pixels_per_voxel) {
    const int reach = rounded(ripple_half_length * pixels_per_voxel);
    const auto is_water = [&](Pixel at, bool is_top) {
        return surfaces.holds(at.x, at.y) && surfaces.at(at.x, at.y).is_water &&
               surfaces.at(at.x, at.y).is_top == is_top;
    };
    std::vector<Glint> glints;
    for (int attempt = 0; attempt < glint_tries; ++attempt) {
        const Pixel at{floored(white_noise(corner.x, corner.y, attempt, 1) * real(surfaces.width())),
                       floored(white_noise(corner.x, corner.y, attempt, 2) * real(surfaces.height()))};
        const auto spans = [&](Pixel half, bool is_top) {
            return is_water(at, is_top) && is_water(at - half, is_top) && is_water(at + half, is_top);
        };
        if (attempt < ripple_tries && spans({reach, 0}, true)) glints.push_back({corner + at});
        if (spans({0, reach / 2}, false)) glints.push_back({corner + at, true});
    }
    return glints;
}

Patch baked_patch(const voxel::Baker& baker, Rect pixels, float pixels_per_voxel) {
    voxel::BakedArea baked = baker.bake(pixels);
    Patch patch{pixels, nullptr, cutouts_in(baked, pixels.corner()),
                glints_in(baked.surfaces, pixels.corner(), pixels_per_voxel), is_opaque(baked.picture)};
    if (std::ranges::any_of(baked.picture.cells(), &Colour::alpha))
        patch.picture = picture_of(std::move(baked.picture));
    return patch;
}

}

PatchGrid PatchGrid::covering(const voxel::Projection& projection, Rect pixels) {
    const int side = PatchGrid{projection}.patch_side();
    const auto patch_under = [side](int x, int y) {
        return Rect{floor_divided(x, side), floor_divided(y, side), 1, 1};
    };
    return {projection, pixels,
            enclosing(patch_under(pixels.x, pixels.y), patch_under(pixels.right() - 1, pixels.bottom() - 1))};
}

int PatchGrid::patch_side() const {
    return std::max(least_patch_side, rounded(patch_voxels * projection.pixels_per_voxel()));
}

Rect PatchGrid::pixels_of(Rect patches) const {
    const int side = patch_side();
    return {patches.x * side, patches.y * side, patches.width * side, patches.height * side};
}

Patches bake_patches(const voxel::Diorama& diorama, const PatchGrid& grid, const Raster<std::uint8_t>& wanted,
                     const std::stop_token& cancelled) {
    Patches patches;
    for (int row = 0; row < wanted.height() && !cancelled.stop_requested(); ++row) {
        for (int column = 0; column < wanted.width(); ++column) {
            Rect run{grid.range.x + column, grid.range.y + row, 0, 1};
            for (; column < wanted.width() && wanted.at(column, row) != 0; ++column) ++run.width;
            if (!run.has_area()) continue;
            const voxel::Baker baker(diorama, grid.projection, grid.pixels_of(run));
            for (int x = run.x; x < run.right(); ++x)
                patches[{run.y, x}] =
                    baked_patch(baker, overlap(grid.pixels_of({x, run.y, 1, 1}), grid.pixels),
                                grid.projection.pixels_per_voxel());
        }
    }
    return patches;
}

}
