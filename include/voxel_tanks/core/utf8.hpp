#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt {

inline constexpr char32_t replacement_character = 0xfffd;

struct CodePoint {
    char32_t code = replacement_character;
    std::size_t bytes = 1;
    bool is_text = false;
};

class BadEncoding : public BadInput {
public:
    using BadInput::BadInput;
};

CodePoint first_code_point(std::string_view text);
std::u32string decoded_utf8(std::string_view text);
std::string encoded_utf8(std::u32string_view text);

std::size_t find_bad_byte(std::string_view text, std::size_t from = 0);
std::optional<std::string> encoding_error_in(std::string_view text);
void require_utf8(std::string_view text);

}
