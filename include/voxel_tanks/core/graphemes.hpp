#pragma once

#include <string_view>
#include <vector>

namespace vt {

std::vector<std::string_view> graphemes_of(std::string_view text);
std::string_view whole_graphemes_within(std::string_view text, std::size_t most_codes);

}
