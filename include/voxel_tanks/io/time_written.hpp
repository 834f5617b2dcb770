#pragma once

#include "voxel_tanks/io/files.hpp"

namespace vt::io {

std::string time_of_day_written(const Path& file);

}
