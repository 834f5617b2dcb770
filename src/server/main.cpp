#include "voxel_tanks/server/command_line.hpp"

int main(int count, char** arguments) {
    return vt::server::run_command_line({arguments + 1, arguments + count});
}
