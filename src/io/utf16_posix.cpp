#include <algorithm>
#include <cstdint>

#include <iconv.h>

#include "utf16.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::io {

std::string from_utf16(std::string bytes, std::endian byte_order) {
    std::string text(2 * bytes.size(), '\0');
    iconv_t converter = iconv_open("UTF-8", byte_order == std::endian::big ? "UTF-16BE" : "UTF-16LE");
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw FileError("this system cannot convert from the UTF-16 encoding");
    char* input = bytes.data();
    char* output = text.data();
    std::size_t input_left = bytes.size();
    std::size_t output_left = text.size();
    while (iconv(converter, &input, &input_left, &output, &output_left) == SIZE_MAX) {
        const std::size_t bad_unit = std::min(sizeof(char16_t), input_left);
        input += bad_unit;
        input_left -= bad_unit;
        *output++ = never_in_utf8;
        --output_left;
    }
    iconv_close(converter);
    text.resize(text.size() - output_left);
    return text;
}

}
