#pragma once

#include <filesystem>
#include <vector>

#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt::platform {

struct Monitor {
    Size pixels;
    float dots_per_inch = 0;
};

std::vector<Monitor> monitors_in(const std::filesystem::path& connectors);
std::vector<Monitor> monitors_that_sdl_cannot_measure();

}
