#pragma once

#include <string>
#include <string_view>

namespace vt {

std::string folded(std::string_view text);

}
