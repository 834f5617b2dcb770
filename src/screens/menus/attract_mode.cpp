#include "attract_mode.hpp"

#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {
namespace {

constexpr int show_enemies = 10;
constexpr int show_level = 3;
constexpr Ticks lingers_for = 2s;
constexpr Ticks fade_time{20};
constexpr Colour dusk = rgb(0xb4b6cc);
constexpr float gaze_rate = 0.012F;

replay::BattleRun show_battle(Seed seed) {
    replay::BattleRun run({.seed = seed, .enemies = show_enemies, .first_level = show_level},
                          ai::BotKind::expert);
    while (running(run.state().countdown)) run.step();
    return run;
}

int origin_for(float gaze, int view, int field) {
    return std::clamp(view / 2 - rounded(gaze), view - field, 0);
}

}

AttractMode::AttractMode(Context& context, int round)
    : context_(context),
      round_(round),
      run_(show_battle(context.entropy.next())),
      scene_(scene::scene_for(context.sprites, run_.state(), run_.rules(), scene::biome_of_level(round))),
      gaze_{scene::field_voxels / 2, scene::field_voxels * 0.6F} {
    scene_.view_settings = {.marks_player = false};
}

void AttractMode::tick() {
    scene_.view_settings.paint = context_.settings().paint;
    scene_.view_settings.full_motion = context_.settings().full_motion;
    animate(scene_, run_.state(), run_.step());
    scene_.effects.shake_offset = {};
    if (run_.state().outcome != battle::Outcome::undecided) over_for_ += one_tick;
    follow_the_action();
}

void AttractMode::follow_the_action() {
    gaze_ = gaze_ + (scene_.poses.front().now - gaze_) * gaze_rate;
}

bool AttractMode::is_finished() const {
    return over_for_ >= lingers_for;
}

void AttractMode::draw(ui::DrawList& list, float between_ticks) {
    const Rect window = context_.viewport.whole();
    scene::Camera camera{.view = window,
                         .tile = (std::max(window.width, window.height) + field_tiles - 1) / field_tiles,
                         .tint = dusk};
    camera.origin = {origin_for(camera.pixels(gaze_.x), window.width, camera.tile * field_tiles),
                     origin_for(camera.pixels(gaze_.y), window.height, camera.tile * field_tiles)};
    scene::draw(list, scene_, run_.state(), camera, between_ticks);
    const Ticks from_darkness = std::min(round_ > 1 ? scene_.clock : fade_time, lingers_for - over_for_);
    if (from_darkness < fade_time)
        list.emplace_back(ui::Fill{
            window, faded(ui::theme::shadow, 1 - real(from_darkness.count()) / real(fade_time.count()))});
}

}
