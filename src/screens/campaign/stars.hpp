#pragma once

#include "../widgets/parts.hpp"

namespace vt::screens {

Element star(bool is_earned, int side);
Element star_row(int earned, int side);

}
