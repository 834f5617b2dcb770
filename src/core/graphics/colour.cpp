#include "voxel_tanks/core/graphics/colour.hpp"

#include <charconv>

namespace vt {

std::optional<Colour> parse_colour(std::string_view text) {
    if (text.size() != std::string_view("#rrggbb").size() || text.front() != '#') return std::nullopt;
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) return std::nullopt;
    return rgb(hex);
}

}
