#include "voxel_tanks/game/resume_count.hpp"

#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {

void ResumeCount::tick(Outputs& outputs) {
    if (left_ % beat == Ticks::zero()) outputs.play(sound::Effect::count);
    count_down(left_);
    if (!is_running()) outputs.play(sound::Effect::go);
}

void ResumeCount::draw(ui::DrawList& list, const scene::Camera& camera) const {
    constexpr float figure_height = 32;
    if (!is_running()) return;
    scene::SceneRenderer renderer(list, camera);
    renderer.draw_text(std::to_string((left_ - one_tick) / beat + 1),
                       {scene::field_voxels / 2, scene::field_voxels / 2}, figure_height, ui::theme::accent);
}

}
