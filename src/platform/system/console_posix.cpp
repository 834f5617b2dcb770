#include <fcntl.h>
#include <unistd.h>

#include "voxel_tanks/platform/console.hpp"

namespace vt::platform {

ErrorOutput connect_standard_streams() {
    // The next file opened takes the number of a closed stream.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDWR);
    return isatty(STDERR_FILENO) != 0 ? ErrorOutput::terminal : ErrorOutput::file;
}

std::vector<std::string> utf8_arguments(std::span<char*> given_to_main) {
    if (given_to_main.empty()) return {};
    return {given_to_main.begin() + 1, given_to_main.end()};
}

}
