#pragma once

#include "voxel_tanks/screens/siege/siege_screen.hpp"

namespace vt::screens {

ScreenPointer pact_screen(Context& context, SiegeScreen& game);
ScreenPointer branch_screen(Context& context, SiegeScreen& game, defense::PadId pad);

}
