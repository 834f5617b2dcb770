#include "voxel_tanks/core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace vt {
namespace {

constexpr std::string_view blanks = " \t\r\n\f\v";
constexpr char32_t replacement_character = 0xfffd;
constexpr std::array<char32_t, 5> least_code_for_length{0, 0, 0x80, 0x800, 0x10000};

bool is_scalar_value(char32_t code) {
    return code < 0xd800 || (code > 0xdfff && code <= 0x10ffff);
}

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

char32_t take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return replacement_character;
    char32_t code = lead & (0x7fU >> length);
    for (std::size_t taken = 1; taken < length; ++taken) {
        if (text.empty() || std::countl_one(static_cast<unsigned char>(text.front())) != 1)
            return replacement_character;
        code = code << 6U | (static_cast<unsigned char>(text.front()) & 0x3fU);
        text.remove_prefix(1);
    }
    return code >= least_code_for_length[length] && is_scalar_value(code) ? code : replacement_character;
}

void append_utf8(std::string& text, char32_t code) {
    unsigned trailing = 0;
    while (trailing < 3 && code >= least_code_for_length[trailing + 2]) ++trailing;
    const unsigned marker = trailing == 0 ? 0 : 0xff80U >> trailing;
    text += static_cast<char>(marker | code >> (6 * trailing));
    while (trailing-- > 0) text += static_cast<char>(0x80U | (code >> (6 * trailing) & 0x3fU));
}

}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(blanks)));
    return words;
}

std::u32string decoded_utf8(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) codes += take_code_point(text);
    return codes;
}

std::string encoded_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t code : text) append_utf8(bytes, is_scalar_value(code) ? code : replacement_character);
    return bytes;
}

std::string printable(std::string_view text) {
    std::u32string codes = decoded_utf8(text);
    std::ranges::replace_if(codes, is_control, U' ');
    return encoded_utf8(codes);
}

}
