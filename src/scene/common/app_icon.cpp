#include "voxel_tanks/scene/common/app_icon.hpp"

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/voxel/bake.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::scene {
namespace {

struct IconFraming {
    float turns;
    int side_in_voxels;
    Pixel tank_in_voxels;
};

constexpr IconFraming from_the_side{.turns = 0.25F, .side_in_voxels = 32, .tank_in_voxels = {13, 19}};
constexpr IconFraming at_an_angle{.turns = 0.32F, .side_in_voxels = 34, .tank_in_voxels = {16, 19}};
constexpr int smallest_angled_emblem = 48;
constexpr Colour plaque_top = rgb(0xffd23f);
constexpr Colour plaque_foot = rgb(0xf5772a);
constexpr Colour plaque_edge = rgb(0xa8431c);

bool lies_on_plaque(Pixel pixel, int side) {
    const int corner_radius = side / 5;
    const auto into_corner = [=](int place) {
        return place - std::clamp(place, corner_radius, side - 1 - corner_radius);
    };
    const Pixel offset{into_corner(pixel.x), into_corner(pixel.y)};
    return offset.x * offset.x + offset.y * offset.y <= corner_radius * corner_radius;
}

Bitmap blank_plaque(int side, int thickness) {
    Bitmap plaque({side, side});
    for (int y = 0; y < side; ++y) {
        const Colour face = mixed(plaque_top, plaque_foot, real(y) / real(side));
        for (int x = 0; x < side; ++x)
            plaque.at(x, y) = y < side / 2 || lies_on_plaque({x, y + thickness}, side) ? face : plaque_edge;
    }
    return plaque;
}

void round_off(Bitmap& plaque) {
    for (int y = 0; y < plaque.height(); ++y)
        for (int x = 0; x < plaque.width(); ++x)
            if (!lies_on_plaque({x, y}, plaque.width())) plaque.at(x, y) = {};
}

}

Bitmap app_icon(const voxel::Library& library, int side) {
    const auto [turns, side_in_voxels, place] = side < smallest_angled_emblem ? from_the_side : at_an_angle;
    const int scale = std::max(6, 3 * side / side_in_voxels);
    const voxel::Sprite tank = voxel::bake(
        assembled_tank(library, battle::TankKind::player, Paint::cyan),
        {.turns = turns, .pixels_per_voxel = scale, .outline = scale * 2 / 3, .casts_shadow = true});
    Bitmap plaque = blank_plaque(side_in_voxels * scale, scale);
    voxel::overlay(plaque, *tank.picture, Pixel{place.x * scale, place.y * scale} - tank.origin);
    round_off(plaque);
    return voxel::resampled(plaque, {side, side});
}

}
