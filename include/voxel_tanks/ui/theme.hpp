#pragma once

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::ui::theme {

inline constexpr Colour background = rgb(0x14161f);
inline constexpr Colour shadow = rgb(0x0a0b12);
inline constexpr Colour veil = rgb(0x16264a);
inline constexpr Colour chalk = rgb(0xfffaf0);

inline constexpr Colour panel = rgb(0xfbf1dc);
inline constexpr Colour well = rgb(0xefe0c2);
inline constexpr Colour edge = rgb(0xd3b88c);
inline constexpr Colour button = rgb(0xfffdf7);
inline constexpr Colour night_panel = rgb(0x252b52);
inline constexpr Colour night_well = rgb(0x191d3a);
inline constexpr Colour night_edge = rgb(0x434c86);
inline constexpr Colour text = rgb(0x2b2a45);
inline constexpr Colour dim_text = rgb(0x6b5a4c);
inline constexpr Colour absent_tint = rgb(0x77736e);

inline constexpr Colour accent = rgb(0xffcb30);
inline constexpr Colour selected = rgb(0x2d64b8);
inline constexpr Colour banner = rgb(0x3d3b63);
inline constexpr Colour victory = rgb(0x58c04e);
inline constexpr Colour heart = rgb(0xf5424b);
inline constexpr Colour good = rgb(0x24cdd6);
inline constexpr Colour danger = rgb(0xff6259);
inline constexpr Colour explosive = rgb(0xff8a2a);

}
