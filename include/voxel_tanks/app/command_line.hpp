#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace vt::app {

enum class ExitStatus : std::uint8_t { done, failed, wrong_call };

struct Console {
    std::ostream& out;
    std::ostream& errors;
    bool errors_go_to_terminal = false;
};

ExitStatus run_command_line(const std::vector<std::string>& arguments, const Console& console);

}
