#pragma once

#include <algorithm>
#include <vector>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace vt::test {

inline std::string fixture(const std::string& name) {
    return contents_of(project_path("tests/fixtures/version-2/" + name));
}

inline std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
    std::error_code absent;
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder, absent), {});
    std::ranges::sort(files);
    return files;
}

}
