#include "voxel_tanks/game/resume_count.hpp"

namespace vt::game {

void ResumeCount::tick(Outputs& outputs) {
    if (left_ % beat == Ticks::zero()) outputs.play(sound::Effect::count);
    count_down(left_);
    if (!is_running()) outputs.play(sound::Effect::go);
}

void ResumeCount::draw(ui::DrawList& list, const scene::Camera& camera, Tile place) const {
    draw_count(list, camera, place, static_cast<int>((left_ - one_tick) / beat) + 1);
}

}
