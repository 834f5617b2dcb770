#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace vt::platform {

enum class ErrorOutput : std::uint8_t { terminal, file, nowhere };

ErrorOutput connect_standard_streams();
std::vector<std::string> utf8_arguments(std::span<char*> given_to_main);

}
