#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/core/graphics/raster.hpp"
#include "voxel_tanks/ui/symbol.hpp"

namespace vt::ui {

enum class Align : std::uint8_t { left, centre, right };
enum class Typeface : std::uint8_t { pixel, plain };
enum class Blend : std::uint8_t { over, add, replace };

struct Fill {
    Rect box;
    Colour colour;
};

struct Image {
    Picture picture;
    Rect box;
    Colour tint = white;
    float opacity = 1;
    Blend blend = Blend::over;
};

struct Text {
    std::string text;
    Rect box;
    int size = 0;
    Colour colour = white;
    Align align = Align::centre;
    Colour shadow;
    bool outlined = false;
    float opacity = 1;
    bool enlarged = false;
    Typeface typeface = Typeface::pixel;
};

struct Icon {
    Symbol symbol{};
    Rect box;
    Colour colour = white;
};

struct Clip {
    std::optional<Rect> box;
};

using Drawing = std::variant<Fill, Image, Text, Icon, Clip>;
using DrawList = std::vector<Drawing>;

}
