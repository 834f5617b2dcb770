#pragma once

#include "voxel_tanks/core/graphics/colour.hpp"

namespace vt::ui::theme {

inline constexpr Colour background = rgb(0x14161f);
inline constexpr Colour shadow = rgb(0x0a0b12);
inline constexpr Colour panel = rgb(0x1f2333);
inline constexpr Colour well = rgb(0x151826);
inline constexpr Colour edge = rgb(0x3b4463);
inline constexpr Colour button = rgb(0x363f63);
inline constexpr Colour text = rgb(0xf4f1e8);
inline constexpr Colour dim_text = rgb(0xa3adc9);
inline constexpr Colour disabled_text = rgb(0x7c86a6);
inline constexpr Colour accent = rgb(0xffd23f);
inline constexpr Colour good = rgb(0x2ee6d6);
inline constexpr Colour danger = rgb(0xff6259);
inline constexpr Colour explosive = rgb(0xff8a2a);

}
