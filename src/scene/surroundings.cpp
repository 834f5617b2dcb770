#include "surroundings.hpp"

#include "noise.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::scene {
namespace {

constexpr int pattern_pixels = outskirts_tiles * voxel::voxels_per_tile * voxel::top_pixels;

struct Climate {
    int trees_per_side;
    int motes;
    Spot wind;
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

Bitmap outskirts_pattern(Sprites& sprites, const Landscape& landscape) {
    const int trees = climates[index_of(landscape.land)].trees_per_side;
    const int spacing = pattern_pixels / trees;
    Bitmap pattern({pattern_pixels, pattern_pixels}, landscape.ground_dark);
    for (int row = -2; row <= trees + 1; ++row) {
        for (int column = -2; column <= trees; ++column) {
            const Pixel cell{(column + trees) % trees, (row + trees) % trees};
            const voxel::Sprite& tree =
                sprites.of(*variant_at(landscape.scenery, cell.x, cell.y, 1), {.finish = Finish::grounded});
            const Pixel foot{
                column * pattern_pixels / trees + cell.y % 2 * spacing / 2 +
                    floored(speckle(cell.x, cell.y, 2) * real(spacing) * 0.6F),
                row * pattern_pixels / trees + floored(speckle(cell.x, cell.y, 3) * real(spacing) * 0.6F)};
            voxel::overlay(pattern, *tree.picture, foot - tree.origin);
        }
    }
    return pattern;
}

void draw_motes(Stage& stage, const Landscape& landscape, float seconds) {
    const Climate& climate = climates[index_of(landscape.land)];
    for (int mote = 0; mote < climate.motes; ++mote) {
        const float pace = 0.6F + speckle(mote, 0, 1) * 0.8F;
        const Spot sway = around(seconds * 0.13F * pace + speckle(mote, 1, 1), climate.sway);
        const Spot at = Spot{speckle(mote, 2, 1), speckle(mote, 3, 1)} * field_voxels +
                        climate.wind * (seconds * pace) + sway;
        const float brightness = 1 - climate.twinkle * (0.5F + sway.x / climate.sway / 2);
        const Spot shown{wrapped(at.x), wrapped(at.y)};
        if (landscape.is_dark()) stage.dab(shown, 3, 3, faded(landscape.mote, brightness * 0.22F));
        stage.dab(shown, climate.streak * pace * 1.2F, pace * 1.2F,
                  faded(landscape.mote, brightness * 0.85F));
    }
}

}
