#include "surroundings.hpp"

#include "../common/noise.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::scene {
namespace {

constexpr int pattern_pixels = surroundings_tiles * voxel::voxels_per_tile * voxel::top_pixels;

struct Climate {
    int trees_per_side;
    int motes;
    Vec3 wind;
    float sway;
    float streak;
    float twinkle;
};

constexpr std::array climates{Climate{9, 26, {5, 2}, 6, 1, 0.5F}, Climate{5, 40, {70, 5}, 2, 5, 0.7F},
                              Climate{9, 130, {-7, 20}, 4, 1, 0}, Climate{8, 44, {1, -1}, 9, 1, 1}};

float wrapped(float position) {
    return position - std::floor(position / field_voxels) * field_voxels;
}

}

Bitmap surroundings_pattern(Sprites& sprites, const Landscape& landscape) {
    const int trees = climates[index_of(landscape.biome)].trees_per_side;
    const int spacing = pattern_pixels / trees;
    Bitmap pattern({pattern_pixels, pattern_pixels}, landscape.ground_dark);
    for (int row = -2; row <= trees + 1; ++row) {
        for (int column = -2; column <= trees; ++column) {
            const Pixel cell{(column + trees) % trees, (row + trees) % trees};
            const voxel::Sprite& tree = sprites.of(*variant_at(landscape.scenery, cell.x, cell.y, 1),
                                                   {.finish = SpriteFinish::grounded});
            const Pixel foot{column * pattern_pixels / trees + cell.y % 2 * spacing / 2 +
                                 floored(white_noise(cell.x, cell.y, 2) * real(spacing) * 0.6F),
                             row * pattern_pixels / trees +
                                 floored(white_noise(cell.x, cell.y, 3) * real(spacing) * 0.6F)};
            voxel::overlay(pattern, *tree.picture, foot - tree.origin);
        }
    }
    return pattern;
}

void draw_weather_particles(SceneRenderer& renderer, const Landscape& landscape, float seconds) {
    const Climate& climate = climates[index_of(landscape.biome)];
    for (int mote = 0; mote < climate.motes; ++mote) {
        const float pace = 0.6F + white_noise(mote, 0, 1) * 0.8F;
        const Vec3 sway = around(seconds * 0.13F * pace + white_noise(mote, 1, 1), climate.sway);
        const Vec3 at = Vec3{white_noise(mote, 2, 1), white_noise(mote, 3, 1)} * field_voxels +
                        climate.wind * (seconds * pace) + sway;
        const float brightness = 1 - climate.twinkle * (0.5F + sway.x / climate.sway / 2);
        const Vec3 shown{wrapped(at.x), wrapped(at.y)};
        if (landscape.is_dark()) renderer.draw_rect(shown, 3, 3, faded(landscape.mote, brightness * 0.22F));
        renderer.draw_rect(shown, climate.streak * pace * 1.2F, pace * 1.2F,
                           faded(landscape.mote, brightness * 0.85F));
    }
}

}
