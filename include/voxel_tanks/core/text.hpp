#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vt {

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);

std::u32string decoded_utf8(std::string_view text);
std::string encoded_utf8(std::u32string_view text);
std::string printable(std::string_view text);

}
