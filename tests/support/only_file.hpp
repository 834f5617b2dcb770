#pragma once

#include "support/catch.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::test {

inline io::Path only_file_in(const io::Path& folder) {
    const std::vector<io::Path> files(std::filesystem::directory_iterator(folder), {});
    REQUIRE(files.size() == 1);
    return files.front();
}

}
