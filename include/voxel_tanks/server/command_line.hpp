#pragma once

#include <string>
#include <vector>

namespace vt::server {

int run_command_line(const std::vector<std::string>& arguments);

}
