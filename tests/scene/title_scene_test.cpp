#include "voxel_tanks/scene/title/title_scene.hpp"

#include "frame_recorder.hpp"
#include "support/catch.hpp"

namespace vt::test::scene_tests {

using namespace scene;

TEST_CASE("the title's duel plays on its stage, and stands still with reduced motion") {
    const bool full_motion = GENERATE(true, false);
    constexpr Rect stage{80, 0, 100, 180};
    constexpr Rect behind_logo{0, 0, 60, 180};
    Sprites sprites(art());
    TitleScene title(sprites, effect_presets());
    FrameRecorder recorder;
    const auto frame_after = [&](Ticks time) {
        for (; running(time); count_down(time)) title.tick(Paint::cyan, full_motion);
        return recorder.render(once_baked(
            sprites, [&](ui::DrawList& list) { title.draw(list, FrameRecorder::view, stage, 1); }));
    };
    const Bitmap first = frame_after(one_tick);
    const Bitmap later = frame_after(4s);
    CHECK((voxel::cropped(first, stage) != voxel::cropped(later, stage)) == full_motion);
    CHECK((voxel::cropped(first, behind_logo) == voxel::cropped(later, behind_logo)));
}

}
