#include "tank_portrait.hpp"

#include "voxel_tanks/ui/elements.hpp"

namespace vt::screens {

ui::Element tank_portrait(scene::Sprites& sprites, const Portrait& portrait, int side) {
    return ui::picture(sprites.portrait(
                           scene::tank_pose(sprites.library(), portrait.kind, portrait.paint, portrait.hull)),
                       portrait.tint)
        .square(side);
}

}
