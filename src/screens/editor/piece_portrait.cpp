#include "piece_portrait.hpp"

#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/ui/elements.hpp"

namespace vt::screens {

scene::StyledModel pose_of_piece(const game::Services& services, editor::PieceKind kind) {
    const voxel::Library& library = services.sprites.library();
    const battle::Paint paint = services.settings().paint;
    if (const auto* tank = std::get_if<battle::TankKind>(&kind))
        return scene::tank_pose(library, *tank, paint);
    return scene::thing_pose(library, std::get<battle::ThingKind>(kind), paint);
}

ui::Element piece_portrait(const game::Services& services, editor::PieceKind kind, int side) {
    return ui::picture(services.sprites.portrait(pose_of_piece(services, kind))).square(side);
}

}
