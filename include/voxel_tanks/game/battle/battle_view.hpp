#pragma once

#include "voxel_tanks/game/cue_throttle.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::game {

battle::Paint paint_of_seat(const profile::Settings& settings, std::size_t seat);
scene::ViewSettings view_settings_for(const profile::Settings& settings);

class BattleView {
public:
    BattleView(const Services& services, Outputs& outputs, const battle::Rules& rules,
               Ticks gap_between_sounds);

    const scene::BattleScene& scene() const { return *scene_; }

    void cut_to(const battle::State& state);
    void show(const battle::State& state, const battle::Events& events);
    void draw(ui::DrawList& list, const battle::State& state, Rect window, const scene::Camera& camera,
              float between_ticks);

private:
    const Services& services_;
    Outputs& outputs_;
    const battle::Rules& rules_;
    int level_ = 0;
    std::unique_ptr<scene::BattleScene> scene_;
    CueThrottle sounds_;
};

}
