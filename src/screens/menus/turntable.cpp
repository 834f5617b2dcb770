#include "turntable.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/ui/elements.hpp"
#include "voxel_tanks/voxel/projection.hpp"

namespace vt::screens {
namespace {

constexpr Ticks full_turn = 10s;
constexpr Ticks between_bakes{2};
constexpr int voxels_across = 36;
constexpr float first_turns = 0.28F;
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
    voxel::BakeOptions options{.view = voxel::View::three_quarter, .pixels_per_voxel = real(scale)};
    if (std::exchange(scale_, scale) != scale) stand_ = voxel::bake(library_.model(stand_model), options);
    options.turns = first_turns + share_of(clock_, full_turn);
    options.outline = 1 + scale / 6;
    options.casts_shadow = true;
    tank_ = voxel::bake(tank, options);
}

ui::Element Turntable::element() const {
    return ui::Element([this](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
        const voxel::Projection projection(voxel::View::three_quarter, real(scale_));
        const Pixel stand_top{
            0, rounded(projection.of(scene::above(real(library_.model(stand_model).height()))).y)};
        const float pixels_per_unit =
            canvas.scale() * real(side) / real(std::min({box.width, box.height, side}));
        ui::layers({ui::picture(stand_.picture, stand_.origin + stand_top, pixels_per_unit),
                    ui::picture(tank_.picture, tank_.origin, pixels_per_unit)})
            .place(widgets, canvas, box);
    });
}

}
