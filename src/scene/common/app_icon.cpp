#include "voxel_tanks/scene/common/app_icon.hpp"

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/voxel/resample.hpp"
#include "voxel_tanks/voxel/sprite.hpp"

namespace vt::scene {
namespace {

constexpr int least_drawn_side = 128;
constexpr int tank_percent = 90;
constexpr int edges_per_side = 24;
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
    const int drawn_side = std::max(side, least_drawn_side);
    const Bitmap tank = portrait_of(assembled_tank(library, battle::TankKind::player, Paint::cyan),
                                    turns_of(Direction::right), drawn_side * tank_percent / 100);
    Bitmap background = icon_background(drawn_side, drawn_side / edges_per_side);
    voxel::overlay(background, tank, centred_on({drawn_side / 2, drawn_side / 2}, tank.size()).corner());
    round_off(background);
    return voxel::resampled(background, {side, side});
}

}
