#include "turntable.hpp"

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::screens {
namespace {

constexpr Ticks full_turn = 10s;
constexpr Ticks between_bakes{2};
constexpr int voxels_across = 36;
constexpr std::string_view stand_model = "things/stand";

}

Turntable::Turntable(const Context& context, battle::Paint paint) : context_(context), paint_(paint) {
    bake();
}

void Turntable::turn(battle::Paint paint) {
    paint_ = paint;
    clock_ += one_tick;
    if (clock_ % between_bakes == Ticks::zero()) bake();
}

void Turntable::bake() {
    const voxel::Library& library = context_.sprites.library();
    const int scale = std::max(2, ui::Canvas::for_menu(context_.viewport).length(side) / voxels_across);
    const voxel::Model tank =
        scene::assembled_tank(library, battle::TankKind::player, paint_, clock_.count() / 6);
    const float turns = 0.33F + real(clock_.count()) / real(full_turn.count());
    tank_ = voxel::bake(
        tank, {.turns = turns, .pixels_per_voxel = scale, .outline = 1 + scale / 5, .casts_shadow = true});
    if (std::exchange(scale_, scale) != scale)
        stand_ = voxel::bake(library.model(stand_model), {.pixels_per_voxel = scale});
}

void Turntable::add_to(ui::Form& form, Rect window) const {
    const int rise = context_.sprites.library().model(stand_model).height() * scale_ * voxel::front_pixels /
                     voxel::top_pixels;
    const float pixels_per_unit = form.canvas().scale() * real(side) / real(window.width);
    form.picture(window, stand_.picture, stand_.origin - Pixel{0, rise / 2}, pixels_per_unit);
    form.picture(window, tank_.picture, tank_.origin - Pixel{0, scale_ - rise / 2}, pixels_per_unit);
}

}
