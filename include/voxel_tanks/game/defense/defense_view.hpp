#pragma once

#include "voxel_tanks/game/cue_throttle.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/defense/defense_scene.hpp"

namespace vt::game {

class DefenseView {
public:
    DefenseView(const Services& services, Outputs& outputs, const defense::State& state,
                const defense::Rules& rules, Seed seed);

    bool is_night() const { return scene_.site.is_night(); }
    const scene::DefenseArt& art() const { return scene_.art; }

    void cut_to(const defense::State& state);
    void show(const defense::State& state, const defense::Events& events);
    void draw(ui::DrawList& list, const defense::State& state, Rect window, const scene::Camera& camera,
              float ticks_back, const scene::PlacementState& placement = {});

private:
    const Services& services_;
    Outputs& outputs_;
    scene::DefenseScene scene_;
    CueThrottle sounds_{gap_between_like_sounds};
};

}
