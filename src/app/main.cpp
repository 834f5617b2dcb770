#include <iostream>

#include <unistd.h>

#include "voxel_tanks/app/command_line.hpp"

int main(int count, char** arguments) {
    const vt::app::Console console{std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
    return static_cast<int>(vt::app::run_command_line({arguments + 1, arguments + count}, console));
}
