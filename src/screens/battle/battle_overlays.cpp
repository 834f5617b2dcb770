#include "battle_overlays.hpp"

#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {
namespace {

constexpr Ticks go_shown_for = ticks(500ms);
constexpr float stick_reach_points = 44;

}

void draw_countdown(ui::DrawList& list, const Context& context, const scene::Camera& camera,
                    const battle::State& state) {
    if (state.elapsed >= go_shown_for) return;
    scene::SceneRenderer renderer(list, camera);
    const scene::Vec3 middle{scene::field_voxels / 2, scene::field_voxels / 2};
    if (!running(state.countdown)) {
        const float progress = real(state.elapsed.count()) / real(go_shown_for.count());
        return renderer.draw_text(context.texts("hud.go"), middle + scene::above(30 * progress), 44,
                                  ui::theme::good, 1 - progress * progress);
    }
    const Ticks left_of_second = (state.countdown - one_tick) % 1s;
    const float landing = std::max(0.0F, real(left_of_second.count() - 50) / 10);
    renderer.draw_text(context.texts("hud.level_number", {{"level", state.level}}),
                       middle - scene::Vec3{0, 44}, 17, ui::theme::text);
    renderer.draw_text(std::to_string((state.countdown - one_tick) / 1s + 1),
                       middle + scene::above(24 * landing * landing), 44, ui::theme::accent, 1 - landing);
}

void add_stick(ui::Widgets& widgets, const Context& context, const ui::Stick& stick) {
    const int reach = rounded(stick_reach_points * context.viewport.pixels_per_point);
    const auto add = [&](const auto& shape) { widgets.emplace_back(shape.box, 1, shape); };
    const Pixel tip =
        stick.anchor + Pixel{step_x(stick.heading) * reach * 7 / 4, step_y(stick.heading) * reach * 7 / 4};
    add(ui::Image{context.sprites.bubble(), centred_on(stick.anchor, {2 * reach, 2 * reach}), white, 0.6F});
    add(ui::Image{context.sprites.bubble(), centred_on(stick.finger, {reach, reach})});
    add(ui::Icon{ui::arrow_pointing(stick.heading), centred_on(tip, {reach / 2, reach / 2}), white});
}

}
