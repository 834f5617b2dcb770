#include <array>
#include <cstring>
#include <utility>

#include <windows.h>

#include "utf16.hpp"

namespace vt::io {

std::string from_utf16(std::string bytes, std::endian byte_order) {
    if (byte_order == std::endian::big)
        for (std::size_t unit = 0; unit + 1 < bytes.size(); unit += 2)
            std::swap(bytes[unit], bytes[unit + 1]);
    std::wstring units(bytes.size() / sizeof(wchar_t), L'\0');
    std::memcpy(units.data(), bytes.data(), units.size() * sizeof(wchar_t));
    std::string text;
    for (const wchar_t* next = units.c_str(); next < units.c_str() + units.size();) {
        const int length = IS_SURROGATE_PAIR(next[0], next[1]) ? 2 : 1;
        std::array<char, 4> letter{};
        const int size = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, next, length, letter.data(),
                                             static_cast<int>(letter.size()), nullptr, nullptr);
        text += size > 0 ? std::string_view(letter.data(), size) : std::string_view(&never_in_utf8, 1);
        next += length;
    }
    if (bytes.size() % sizeof(wchar_t) != 0) text += never_in_utf8;
    return text;
}

}
