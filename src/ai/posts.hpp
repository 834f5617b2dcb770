#pragma once

#include "situation.hpp"

namespace vt::ai {

Post choose_post(const Situation& situation, Tile threat);

}
