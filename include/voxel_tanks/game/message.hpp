#pragma once

#include <string>

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::game {

struct Message {
    std::string text;
    Colour colour;
};

}
