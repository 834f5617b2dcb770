#pragma once

#include "voxel_tanks/game/battle/countdown.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/scene/common/scene_renderer.hpp"

namespace vt::game {

class ResumeCount {
public:
    static constexpr Ticks beat = ticks(500ms);
    static constexpr Ticks length = 3 * beat;

    void start() { left_ = length; }
    void cancel() { left_ = Ticks::zero(); }
    bool is_running() const { return running(left_); }

    void tick(Outputs& outputs);
    void draw(ui::DrawList& list, const scene::Camera& camera, Tile place) const;

private:
    Ticks left_{};
};

}
