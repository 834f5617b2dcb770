#include "turntable.hpp"

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/ui/elements.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::screens {
namespace {

constexpr Ticks full_turn = 10s;
constexpr Ticks between_bakes{2};
constexpr int voxels_across = 36;
constexpr std::string_view stand_model = "things/stand";

}

Turntable::Turntable(const voxel::Library& library, const ui::Viewport& viewport, battle::Paint paint)
    : library_(library), viewport_(viewport), paint_(paint) {
    bake();
}

void Turntable::turn(battle::Paint paint) {
    paint_ = paint;
    clock_ += one_tick;
    if (clock_ % between_bakes == Ticks::zero()) bake();
}

void Turntable::bake() {
    const int scale = std::max(2, ui::Canvas::for_menu(viewport_).length(side) / voxels_across);
    const voxel::Model tank =
        scene::assembled_tank(library_, battle::TankKind::player, paint_, clock_.count() / 6);
    const float turns = 0.33F + real(clock_.count()) / real(full_turn.count());
    tank_ = voxel::bake(
        tank, {.turns = turns, .pixels_per_voxel = scale, .outline = 1 + scale / 5, .casts_shadow = true});
    if (std::exchange(scale_, scale) != scale)
        stand_ = voxel::bake(library_.model(stand_model), {.pixels_per_voxel = scale});
}

ui::Element Turntable::element() const {
    return ui::Element([this](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
        const int rise =
            library_.model(stand_model).height() * scale_ * voxel::front_pixels / voxel::top_pixels;
        const float pixels_per_unit =
            canvas.scale() * real(side) / real(std::min({box.width, box.height, side}));
        ui::layers({ui::picture(stand_.picture, stand_.origin - Pixel{0, rise / 2}, pixels_per_unit),
                    ui::picture(tank_.picture, tank_.origin - Pixel{0, scale_ - rise / 2}, pixels_per_unit)})
            .place(widgets, canvas, box);
    });
}

}
