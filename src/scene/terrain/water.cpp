#include "voxel_tanks/scene/terrain/water.hpp"

#include "../common/noise.hpp"

namespace vt::scene {
namespace {

constexpr float ripple_rate = 0.36F;
constexpr float surf_rate = 0.42F;
constexpr float ripple_share = 0.06F;
constexpr int ripple_room = 5;

float swell(float cycles, float visible_share) {
    const float progress = (cycles - std::floor(cycles)) / visible_share;
    return progress < 1 ? 4 * progress * (1 - progress) : 0;
}

}

Water::Water(const Ground& ground) : colour_(ground.landscape().foam) {
    for (const Tile tile : all_tiles)
        if (ground.layout().terrain[tile] == Terrain::water) add_glints(ground, tile);
}

void Water::add_glints(const Ground& ground, Tile tile) {
    for (int y = tile.y * voxel::voxels_per_tile; y < (tile.y + 1) * voxel::voxels_per_tile; y += 2) {
        for (int x = tile.x * voxel::voxels_per_tile; x < (tile.x + 1) * voxel::voxels_per_tile; x += 2) {
            if (ground.wetness(x, y + 2) < 0.7F) continue;
            const float wet = ground.wetness(x, y);
            const Vec3 at{real(x) + 1, real(y) + 0.5F, water_level};
            if (wet > 0.66F && wet < 0.93F)
                surf_.push_back({at, wet * 0.9F + value_noise(x, y, 30, 30, ground.salt()) * 1.5F});
            else if (white_noise(x, y, ground.salt()) < ripple_share &&
                     std::min({wet, ground.wetness(x - ripple_room, y), ground.wetness(x + ripple_room, y)}) >
                         0.8F)
                ripples_.push_back({at, white_noise(y, x, ground.salt())});
        }
    }
}

void Water::draw(SceneRenderer& renderer, float seconds) const {
    for (const Glint& ripple : ripples_) {
        const float cycles = seconds * ripple_rate + ripple.phase;
        const float size = swell(cycles, 0.75F);
        const float drift = (cycles - std::floor(cycles)) * 4 - 2;
        if (size > 0)
            renderer.draw_rect(ripple.at + Vec3{drift, 0}, real(1 + floored(size * 4.5F)), 1,
                               faded(colour_, size * 0.5F));
    }
    for (const Glint& foam : surf_)
        renderer.draw_rect(foam.at, 2, 1,
                           faded(colour_, swell(seconds * surf_rate + foam.phase, 0.4F) * 0.7F));
}

}
