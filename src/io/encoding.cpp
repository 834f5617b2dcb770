#include "voxel_tanks/io/encoding.hpp"

#include "utf16.hpp"

namespace vt::io {

std::string as_utf8(std::string bytes) {
    constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
    if (bytes.starts_with("\xff\xfe"))
        bytes = from_utf16(std::move(bytes), std::endian::little);
    else if (bytes.starts_with("\xfe\xff"))
        bytes = from_utf16(std::move(bytes), std::endian::big);
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
    bytes.erase(0, marks);
    return bytes;
}

}
