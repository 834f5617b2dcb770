#include <unistd.h>

#include "voxel_tanks/platform/console.hpp"

namespace vt::platform {

ErrorOutput connect_standard_streams() {
    return isatty(STDERR_FILENO) != 0 ? ErrorOutput::terminal : ErrorOutput::file;
}

std::vector<std::string> utf8_arguments(std::span<char*> given_to_main) {
    if (given_to_main.empty()) return {};
    return {given_to_main.begin() + 1, given_to_main.end()};
}

}
