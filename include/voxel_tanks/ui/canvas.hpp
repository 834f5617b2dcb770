#pragma once

#include <cstdint>

#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt::ui {

inline constexpr int least_button_points = 44;
inline constexpr int smallest_text = 8;
inline constexpr int text_size_step = 4;
inline constexpr float text_enlargement = 4.0F / 3;

struct Viewport {
    Size size;
    float pixels_per_point = 1;
    float pixels_per_inch = 96 * pixels_per_point;

    Rect whole() const { return {0, 0, size.width, size.height}; }

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

enum class TextSize : std::uint8_t { small, body, large, heading, huge };

int crisp_text_size(float wanted);

class Canvas {
public:
    Canvas(Rect area, Size design);

    static Canvas for_menu(const Viewport& viewport);

    Size design() const { return design_; }
    bool upright() const { return design_.height > design_.width; }
    float scale() const { return scale_; }
    int length(int units) const { return rounded(real(units) * scale_); }
    int line() const;
    int text_size(TextSize size) const;
    Rect place(Rect design) const;

private:
    Size design_;
    float scale_;
    Pixel origin_;
};

}
