#include "voxel_tanks/game/siege/siege_view.hpp"

#include "voxel_tanks/game/battle/battle_view.hpp"

namespace vt::game {

SiegeView::SiegeView(const Services& services, Outputs& outputs, const siege::State& state,
                     const siege::Rules& rules)
    : services_(services),
      outputs_(outputs),
      site_rules_(siege::site_rules(state, rules)),
      scene_(scene::scene_for(services.sprites, services.effects, state, rules, site_rules_)) {
    show(state, {});
}

void SiegeView::show(const siege::State& state, const siege::Events& events) {
    sounds_.tick();
    site_rules_ = siege::site_rules(state, scene_.rules);
    animate(scene_, state, events, view_settings_for(services_.settings()));
    for (const siege::Event& event : events) sounds_.offer(scene::cue_for(state, event), outputs_.cues);
}

void SiegeView::draw(ui::DrawList& list, const siege::State& state, Rect window, const scene::Camera& camera,
                     float ticks_back, const scene::PlacementState& placement) {
    scene::draw(list, scene_, state, placement, window, camera, ticks_back);
}

}
