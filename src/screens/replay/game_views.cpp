#include "game_views.hpp"

#include "../battle/battle_overlays.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/screens/battle/battle_screen.hpp"

namespace vt::screens {

using BattleView = GameView<replay::BattleMatch>;
using DefenseView = GameView<replay::DefenseMatch>;

BattleView::GameView(Context& context, const replay::Recording<replay::BattleMatch>& recording,
                     const battle::State& state)
    : context_(context), rules_(recording.rules) {
    cut_to(state);
}

void BattleView::cut_to(const battle::State& state) {
    auto fresh = std::make_unique<scene::BattleScene>(
        scene::scene_for(context_.sprites, state, rules_, scene::biome_of_level(state.level)));
    if (std::exchange(level_, state.level) == state.level) {
        scene_->poses = std::move(fresh->poses);
        scene_->effects = std::move(fresh->effects);
        scene_->killer_markers.clear();
    } else {
        scene_ = std::move(fresh);
    }
    show(state, {});
}

void BattleView::show(const battle::State& state, const battle::Events& events) {
    clock_ += one_tick;
    scene_->view_settings = view_settings_for(context_.settings());
    animate(*scene_, state, events);
    for (const battle::Event& event : events)
        cue_throttle_.offer(scene::cue_for(state, event), clock_, context_.cues);
}

void BattleView::draw(ui::DrawList& list, const battle::State& state, const scene::Camera& camera,
                      float between_ticks, int) {
    scene_->field.draw_surroundings(list, context_.viewport.whole(), camera);
    scene::draw(list, *scene_, state, camera, between_ticks);
    draw_countdown(list, context_, camera, state);
}

DefenseView::GameView(Context& context, const replay::Recording<replay::DefenseMatch>& recording,
                      const defense::State& state)
    : context_(context),
      scene_(scene::scene_for(context.sprites, state, recording.rules, recording.setup.seed)) {}

void DefenseView::cut_to(const defense::State& state) {
    scene_.effects = {.random = scene_.effects.random};
    scene_.tracers.clear();
    show(state, {});
}

void DefenseView::show(const defense::State& state, const defense::Events& events) {
    scene_.full_motion = context_.settings().full_motion;
    animate(scene_, state, events);
    for (const defense::Event& event : events)
        cue_throttle_.offer(scene::cue_for(state, event), scene_.clock, context_.cues);
}

void DefenseView::draw(ui::DrawList& list, const defense::State& state, const scene::Camera& camera,
                       float between_ticks, int speed) {
    scene_.field.draw_surroundings(list, context_.viewport.whole(), camera);
    scene::draw(list, scene_, state, {}, camera, (1 - between_ticks) * real(speed));
}

}
