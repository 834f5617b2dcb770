#include <iostream>
#include <sstream>

#include "voxel_tanks/app/command_line.hpp"
#include "voxel_tanks/platform/console.hpp"
#include "voxel_tanks/platform/heap.hpp"
#include "voxel_tanks/platform/system.hpp"

int main(int count, char** arguments) {
    using namespace vt;
    using enum platform::ErrorOutput;
    platform::share_one_heap();
    const platform::ErrorOutput error_output = platform::connect_standard_streams();
    std::ostringstream unseen_errors;
    const app::Console console{std::cout, error_output == nowhere ? unseen_errors : std::cerr,
                               error_output == terminal};
    const app::ExitStatus status =
        app::run_command_line(platform::utf8_arguments(std::span(arguments, count)), console);
    if (status != app::ExitStatus::done && error_output == nowhere)
        platform::show_error_box(unseen_errors.str());
    return static_cast<int>(status);
}
