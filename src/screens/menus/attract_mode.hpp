#pragma once

#include "voxel_tanks/scene/battle/presenter.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

class AttractMode {
public:
    AttractMode(Context& context, int round);

    void tick();
    void draw(ui::DrawList& list, float between_ticks);
    bool is_finished() const;
    int round() const { return round_; }

private:
    void follow_the_action();

    Context& context_;
    int round_;
    replay::BattleRun run_;
    scene::BattleScene scene_;
    scene::Vec3 gaze_;
    Ticks over_for_{};
};

}
