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
constexpr int smallest_angled_icon = 48;
constexpr Colour background_top = rgb(0xffd23f);
constexpr Colour background_bottom = rgb(0xf5772a);
constexpr Colour background_edge = rgb(0xa8431c);

bool is_inside_rounded_square(Pixel pixel, int side) {
    const int corner_radius = side / 5;
    const auto into_corner = [=](int place) {
        return place - std::clamp(place, corner_radius, side - 1 - corner_radius);
    };
    const Pixel offset{into_corner(pixel.x), into_corner(pixel.y)};
    return offset.x * offset.x + offset.y * offset.y <= corner_radius * corner_radius;
}

Bitmap icon_background(int side, int thickness) {
    Bitmap background({side, side});
    for (int y = 0; y < side; ++y) {
        const Colour face = mixed(background_top, background_bottom, real(y) / real(side));
        for (int x = 0; x < side; ++x)
            background.at(x, y) =
                y < side / 2 || is_inside_rounded_square({x, y + thickness}, side) ? face : background_edge;
    }
    return background;
}

void round_off(Bitmap& background) {
    for (int y = 0; y < background.height(); ++y)
        for (int x = 0; x < background.width(); ++x)
            if (!is_inside_rounded_square({x, y}, background.width())) background.at(x, y) = {};
}

}

Bitmap app_icon(const voxel::Library& library, int side) {
    const auto [turns, side_in_voxels, place] = side < smallest_angled_icon ? from_the_side : at_an_angle;
    const int scale = std::max(6, 3 * side / side_in_voxels);
    const voxel::Sprite tank = voxel::bake(
        assembled_tank(library, battle::TankKind::player, Paint::cyan),
        {.turns = turns, .pixels_per_voxel = scale, .outline = scale * 2 / 3, .casts_shadow = true});
    Bitmap background = icon_background(side_in_voxels * scale, scale);
    voxel::overlay(background, *tank.picture, Pixel{place.x * scale, place.y * scale} - tank.origin);
    round_off(background);
    return voxel::resampled(background, {side, side});
}

}
