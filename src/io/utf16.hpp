#pragma once

#include <bit>
#include <string>

namespace vt::io {

inline constexpr char never_in_utf8 = '\xff';

std::string from_utf16(std::string bytes, std::endian byte_order);

}
