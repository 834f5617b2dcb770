#pragma once

#include <cstdio>

#include <fmt/format.h>

#include "voxel_tanks/core/text.hpp"

namespace vt::server {

inline void log_line(std::string_view line) {
    std::ignore = std::fputs(fmt::format("voxel-tanks-server: {}\n", printable(line)).c_str(), stderr);
}

}
