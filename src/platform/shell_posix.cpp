#include <unistd.h>

#include "voxel_tanks/platform/shell.hpp"

namespace vt::platform {

ErrorsGo connect_standard_streams() {
    return isatty(STDERR_FILENO) != 0 ? ErrorsGo::to_terminal : ErrorsGo::to_file;
}

std::vector<std::string> utf8_arguments(std::span<char*> given_to_main) {
    if (given_to_main.empty()) return {};
    return {given_to_main.begin() + 1, given_to_main.end()};
}

}
