#include "hearts.hpp"

#include "parts.hpp"

namespace vt::screens {

scene::StyledModel heart_pose(const voxel::Library& library, bool is_full) {
    return {library.model("things/heart"), {.paint = is_full ? theme::heart : theme::well}};
}

ui::Element hearts(scene::Sprites& sprites, const Lives& lives, int side) {
    constexpr int small_heart = 20;
    return row(
        side <= small_heart ? Gap::small : Gap::snug, times(lives.most, [&](int heart) {
            return picture(sprites.portrait(heart_pose(sprites.library(), heart < lives.left))).square(side);
        }));
}

}
