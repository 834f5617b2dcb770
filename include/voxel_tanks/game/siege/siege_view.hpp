#pragma once

#include "voxel_tanks/game/cue_throttle.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/siege/siege_scene.hpp"

namespace vt::game {

class SiegeView {
public:
    SiegeView(const Services& services, Outputs& outputs, const siege::State& state,
              const siege::Rules& rules);
    SiegeView(const SiegeView&) = delete;
    SiegeView& operator=(const SiegeView&) = delete;

    bool is_night() const { return scene_.site.site.is_night(); }
    const scene::DefenseArt& art() const { return scene_.site.art; }
    const defense::Rules& site_rules() const { return site_rules_; }

    void cut_to(const siege::State& state) { scene::cut_to(scene_, state); }
    void show(const siege::State& state, const siege::Events& events);
    void draw(ui::DrawList& list, const siege::State& state, Rect window, const scene::Camera& camera,
              float ticks_back, const scene::PlacementState& placement = {});

private:
    const Services& services_;
    Outputs& outputs_;
    defense::Rules site_rules_;
    scene::SiegeScene scene_;
    CueThrottle sounds_{gap_between_like_sounds};
};

}
