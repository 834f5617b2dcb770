#include "voxel_tanks/game/defense/defense_view.hpp"

namespace vt::game {

DefenseView::DefenseView(const Services& services, Outputs& outputs, const defense::State& state,
                         const defense::Rules& rules, Seed seed)
    : services_(services),
      outputs_(outputs),
      scene_(scene::scene_for(services.sprites, services.effects, state, rules, seed)) {}

void DefenseView::cut_to(const defense::State&) {
    scene::cut_to(scene_);
}

void DefenseView::show(const defense::State& state, const defense::Events& events) {
    sounds_.tick();
    scene_.full_motion = services_.settings().full_motion;
    animate(scene_, state, events);
    for (const defense::Event& event : events) sounds_.offer(scene::cue_for(state, event), outputs_.cues);
}

void DefenseView::draw(ui::DrawList& list, const defense::State& state, Rect window,
                       const scene::Camera& camera, float ticks_back,
                       const scene::PlacementState& placement) {
    scene::draw(list, scene_, state, placement, window, camera, ticks_back);
}

}
