#pragma once

#include "voxel_tanks/io/files.hpp"

namespace vt::io {

std::vector<std::string> names_newest_first(const Path& folder);

}
