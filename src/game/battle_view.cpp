#include "voxel_tanks/game/battle_view.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

constexpr Ticks go_shown_for = ticks(500ms);
constexpr Ticks digit_lands_in{10};
constexpr scene::Vec3 field_middle{scene::field_voxels / 2, scene::field_voxels / 2};
constexpr float digit_height = 44;
constexpr float level_name_height = 17;
constexpr float digit_drop = 24;
constexpr float go_rise = 30;

scene::ViewSettings view_settings_for(const profile::Settings& settings) {
    return {.paint = settings.paint,
            .full_motion = settings.full_motion,
            .aim_line = settings.aim_line,
            .second_paint = paint_of_seat(settings, 1)};
}

void draw_countdown(scene::SceneRenderer renderer, const ui::Texts& texts, const battle::State& state) {
    if (state.elapsed >= go_shown_for) return;
    if (!running(state.countdown)) {
        const float progress = share_of(state.elapsed, go_shown_for);
        return renderer.draw_text(texts("hud.go"), field_middle + scene::above(go_rise * progress),
                                  digit_height, ui::theme::good, 1 - ease::in_quad(progress));
    }
    const Ticks left_of_second = (state.countdown - one_tick) % 1s;
    const float falling = std::max(0.0F, share_of(left_of_second - 1s + digit_lands_in, digit_lands_in));
    renderer.draw_text(texts("hud.level_number", {{"level", state.level}}),
                       field_middle - scene::Vec3{0, digit_height}, level_name_height, ui::theme::chalk);
    renderer.draw_text(std::to_string((state.countdown - one_tick) / 1s + 1),
                       field_middle + scene::above(digit_drop * ease::in_quad(falling)), digit_height,
                       ui::theme::accent, 1 - falling);
}

}

battle::Paint paint_of_seat(const profile::Settings& settings, std::size_t seat) {
    if (seat == 0) return settings.paint;
    return settings.second_paint == settings.paint ? stepped(settings.paint, count_of<battle::Paint> / 2)
                                                   : settings.second_paint;
}

BattleView::BattleView(const Services& services, Outputs& outputs, const battle::Rules& rules,
                       Ticks gap_between_sounds)
    : services_(services), outputs_(outputs), rules_(rules), sounds_(gap_between_sounds) {}

void BattleView::cut_to(const battle::State& state) {
    auto fresh = std::make_unique<scene::BattleScene>(scene::scene_for(
        services_.sprites, services_.effects, state, rules_, scene::biome_of_level(state.level)));
    if (std::exchange(level_, state.level) == state.level) {
        scene_->poses = std::move(fresh->poses);
        scene_->effects = std::move(fresh->effects);
        scene_->killer_markers.clear();
    } else {
        scene_ = std::move(fresh);
    }
}

void BattleView::show(const battle::State& state, const battle::Events& events) {
    sounds_.tick();
    scene_->view_settings = view_settings_for(services_.settings());
    animate(*scene_, state, events);
    for (const battle::Event& event : events) sounds_.offer(scene::cue_for(state, event), outputs_.cues);
}

void BattleView::draw(ui::DrawList& list, const battle::State& state, Rect window,
                      const scene::Camera& camera, float between_ticks) {
    scene_->field.draw_surroundings(list, window, camera);
    scene::draw(list, *scene_, state, camera, between_ticks);
    draw_countdown({list, camera}, services_.texts, state);
}

}
