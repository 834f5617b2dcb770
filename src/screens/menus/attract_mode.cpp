#include "attract_mode.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {
namespace {

constexpr int demo_enemies = 10;
constexpr int demo_level = 3;
constexpr Ticks lingers_for = 2s;
constexpr Ticks round_fade_time{20};
constexpr Colour backdrop_tint = rgb(0xb4b6cc);
constexpr float follow_rate = 0.012F;

replay::BattleSession demo_battle(Seed seed) {
    replay::BattleSession session({.seed = seed, .enemies = demo_enemies, .first_level = demo_level},
                                  ai::BotKind::expert);
    while (running(session.state().countdown)) session.step();
    return session;
}

int origin_for(float focus, int middle, int view, int field) {
    return std::clamp(middle - rounded(focus), view - field, 0);
}

}

AttractMode::AttractMode(game::Services& services, int round)
    : services_(services),
      round_(round),
      session_(demo_battle(services.entropy.next())),
      scene_(scene::scene_for(services.sprites, services.effects, session_.state(), session_.rules(),
                              scene::biome_of_level(round))),
      focus_{scene::field_voxels / 2, scene::field_voxels * 0.6F} {
    scene_.view_settings = {.marks_player = false};
}

void AttractMode::tick() {
    scene_.view_settings.paint = services_.settings().paint;
    scene_.view_settings.full_motion = services_.settings().full_motion;
    animate(scene_, session_.state(), session_.step());
    scene_.effects.shake_offset = {};
    if (session_.state().outcome != battle::Outcome::undecided) over_for_ += one_tick;
    follow_the_action();
}

void AttractMode::follow_the_action() {
    focus_ = focus_ + (scene_.poses.front().now - focus_) * follow_rate;
}

bool AttractMode::is_finished() const {
    return over_for_ >= lingers_for;
}

void AttractMode::draw(ui::DrawList& list, Rect window, Rect stage, float between_ticks) {
    scene::Camera camera{.view = window,
                         .tile = (std::max(window.width, window.height) + field_tiles - 1) / field_tiles,
                         .tint = backdrop_tint};
    camera.origin = {
        origin_for(camera.pixels(focus_.x), stage.centre().x, window.width, camera.tile * field_tiles),
        origin_for(camera.pixels(focus_.y), stage.centre().y, window.height, camera.tile * field_tiles)};
    scene::draw(list, scene_, session_.state(), camera, between_ticks);
    const Ticks from_darkness =
        std::min(round_ > 1 ? scene_.clock : round_fade_time, lingers_for - over_for_);
    if (from_darkness < round_fade_time)
        list.emplace_back(
            ui::Fill{window, faded(ui::theme::shadow, 1 - share_of(from_darkness, round_fade_time))});
}

}
