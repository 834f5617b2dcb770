#pragma once

#include <string>

#include "voxel_tanks/core/colour.hpp"

namespace vt::screens {

struct Message {
    std::string text;
    Colour colour;
};

}
