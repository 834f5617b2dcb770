#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace vt::platform {

enum class ErrorsGo : std::uint8_t { to_terminal, to_file, nowhere };

ErrorsGo connect_standard_streams();
std::vector<std::string> utf8_arguments(std::span<char*> given_to_main);

}
