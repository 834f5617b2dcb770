#pragma once
#include "../widgets/parts.hpp"
#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::screens {

Element route_panel(scene::Sprites& sprites, const replay::ExpeditionSession& session);

}
