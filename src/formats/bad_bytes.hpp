#pragma once

#include <string>

namespace vt::formats {

std::string json_without_bad_bytes(std::string_view text);

}
