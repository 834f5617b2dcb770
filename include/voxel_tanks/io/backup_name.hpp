#pragma once

#include <fmt/format.h>

#include "voxel_tanks/io/files.hpp"

namespace vt::io {

inline Path backup_name(const Path& file, int number) {
    return Path(file).replace_extension(fmt::format("damaged-{}{}", number, file.extension().string()));
}

}
