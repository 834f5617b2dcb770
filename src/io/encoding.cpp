#include "voxel_tanks/io/encoding.hpp"

#include <algorithm>

#include "voxel_tanks/core/text.hpp"

namespace vt::io {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

bool is_high_surrogate(char32_t unit) {
    return unit >= 0xd800 && unit < 0xdc00;
}

bool is_low_surrogate(char32_t unit) {
    return unit >= 0xdc00 && unit < 0xe000;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u32string codes;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const char32_t high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
        const char32_t unit = high << 8U | static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
        if (is_low_surrogate(unit) && !codes.empty() && is_high_surrogate(codes.back()))
            codes.back() = 0x10000 + ((codes.back() - 0xd800) << 10U) + (unit - 0xdc00);
        else
            codes += unit;
    }
    return encoded_utf8(codes);
}

std::string from_latin1(std::string_view bytes) {
    std::u32string codes;
    for (const char byte : bytes) codes += static_cast<unsigned char>(byte);
    return encoded_utf8(codes);
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view::iterator start = std::ranges::find_if_not(bytes, is_ascii);
        const std::string_view beyond_ascii(start, std::find_if(start, bytes.end(), is_ascii));
        if (encoded_utf8(decoded_utf8(beyond_ascii)) != beyond_ascii) return false;
        bytes = {beyond_ascii.end(), bytes.end()};
    }
    return true;
}

}

std::string as_utf8(std::string bytes) {
    const bool little_endian =
        bytes.starts_with("\xff\xfe") || (bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0);
    const bool big_endian =
        bytes.starts_with("\xfe\xff") || (bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0);
    if (little_endian || big_endian)
        bytes = from_utf16(bytes, big_endian);
    else if (!is_utf8(bytes))
        bytes = from_latin1(bytes);
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
    bytes.erase(0, marks);
    return bytes;
}

}
