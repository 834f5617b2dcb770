#pragma once

#include "../situation.hpp"

namespace vt::ai {

CoverPosition choose_cover_position(const Situation& situation, Tile threat);

}
