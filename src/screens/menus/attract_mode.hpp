#pragma once

#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::screens {

class AttractMode {
public:
    AttractMode(game::Services& services, int round);

    void tick();
    void draw(ui::DrawList& list, Rect window, Rect stage, float between_ticks);
    bool is_finished() const;
    int round() const { return round_; }

private:
    void follow_the_action();

    const game::Services& services_;
    int round_;
    replay::BattleSession session_;
    scene::BattleScene scene_;
    scene::Vec3 focus_;
    Ticks over_for_{};
};

}
