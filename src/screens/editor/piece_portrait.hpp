#pragma once

#include "voxel_tanks/editor/piece.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/ui/layout.hpp"

namespace vt::screens {

scene::StyledModel pose_of_piece(const game::Services& services, editor::PieceKind kind);
ui::Element piece_portrait(const game::Services& services, editor::PieceKind kind, int side);

}
