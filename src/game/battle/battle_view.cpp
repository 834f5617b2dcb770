#include "voxel_tanks/game/battle/battle_view.hpp"

#include "voxel_tanks/game/battle/countdown.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"

namespace vt::game {
battle::Paint paint_of_seat(const profile::Settings& settings, std::size_t seat) {
    if (seat == 0) return settings.paint;
    return settings.second_paint == settings.paint ? stepped(settings.paint, count_of<battle::Paint> / 2)
                                                   : settings.second_paint;
}

scene::ViewSettings view_settings_for(const profile::Settings& settings) {
    return {.paint = settings.paint,
            .full_motion = settings.full_motion,
            .aim_line = settings.aim_line,
            .second_paint = paint_of_seat(settings, 1),
            .hull = settings.hull};
}

BattleView::BattleView(const Services& services, Outputs& outputs, const battle::Rules& rules,
                       Ticks gap_between_sounds)
    : services_(services), outputs_(outputs), rules_(rules), sounds_(gap_between_sounds) {}

void BattleView::cut_to(const battle::State& state) {
    if (std::exchange(level_, state.level) == state.level) return scene::cut_to(*scene_, state);
    scene_ = std::make_unique<scene::BattleScene>(
        scene::scene_for(services_.sprites, services_.effects, state, rules_,
                         state.terms ? state.terms->biome : scene::biome_of_level(state.level)));
}

void BattleView::show(const battle::State& state, const battle::Events& events) {
    sounds_.tick();
    scene_->view_settings = view_settings_for(services_.settings());
    animate(*scene_, state, events);
    for (const battle::Event& event : events) sounds_.offer(scene::cue_for(state, event), outputs_.cues);
}

void BattleView::draw(ui::DrawList& list, const battle::State& state, Rect window,
                      const scene::Camera& camera, float between_ticks) {
    scene::draw(list, *scene_, state, window, camera, between_ticks);
    if (!state.terms) draw_countdown(list, camera, services_.texts, state);
}

}
