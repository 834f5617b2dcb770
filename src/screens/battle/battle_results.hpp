#pragma once

#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/screens/common/results.hpp"

namespace vt::screens {

Results results_of(const replay::BattleSession& session);

}
