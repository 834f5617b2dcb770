#include "voxel_tanks/ui/canvas.hpp"

#include <algorithm>
#include <array>

#include "voxel_tanks/core/names.hpp"

namespace vt::ui {
namespace {

constexpr Size wide_menu{640, 440};
constexpr Size upright_menu{400, 640};
constexpr float line_units = 1.15F;
constexpr std::array text_units{9.6F, 12.0F, 15.5F, 24.0F, 32.0F};

}

int crisp_text_size(float wanted) {
    return std::max(smallest_text, floored(wanted + 0.01F) / text_size_step * text_size_step);
}

Canvas::Canvas(Rect area, Size design)
    : design_(design),
      scale_(std::min(real(area.width) / real(design.width), real(area.height) / real(design.height))),
      origin_(centred_on(area.centre(), {length(design.width), length(design.height)}).corner()) {}

Canvas Canvas::for_menu(const Viewport& viewport) {
    return std::ranges::max({Canvas(viewport.whole(), wide_menu), Canvas(viewport.whole(), upright_menu)}, {},
                            &Canvas::scale);
}

int Canvas::line() const {
    return std::max(1, rounded(scale_ * line_units));
}

int Canvas::text_size(TextSize size) const {
    return std::max(smallest_text, rounded(text_units[index_of(size)] * scale_));
}

Rect Canvas::place(Rect design) const {
    return {origin_.x + length(design.x), origin_.y + length(design.y), length(design.width),
            length(design.height)};
}

}
