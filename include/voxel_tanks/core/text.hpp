#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "voxel_tanks/core/utf8.hpp"

namespace vt {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);

std::string printable(std::string_view text);

}
