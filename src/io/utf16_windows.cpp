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
    std::string text(2 * bytes.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, units.data(), static_cast<int>(units.size()), text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    if (bytes.size() % sizeof(wchar_t) != 0) text += never_in_utf8;
    return text;
}

}
