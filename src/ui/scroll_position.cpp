#include "voxel_tanks/ui/scroll_position.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt::ui {
namespace {

constexpr float ticks_of_momentum = 10;
constexpr float glide_share = 0.22F;
constexpr float close_enough = 0.02F;

}

void ScrollPosition::fit(const ListShape& shape) {
    shape_ = shape;
    if (const auto item = std::exchange(item_to_reveal_, std::nullopt)) {
        const int row = *item / shape.columns;
        jump_by(std::clamp(resting_row_, row - shape.visible_rows + 1, row) - resting_row_);
    }
    if (resting_row_ > shape.hidden_rows()) jump_by(0);
}

void ScrollPosition::jump_by(int rows) {
    resting_row_ = std::clamp(resting_row_ + rows, 0, shape_.hidden_rows());
    top_ = real(resting_row_);
}

void ScrollPosition::drag_by(float rows) {
    top_ = std::clamp(top_ + rows, 0.0F, real(shape_.hidden_rows()));
    resting_row_ = rounded(top_);
}

void ScrollPosition::fling(float rows_per_tick) {
    resting_row_ = std::clamp(rounded(top_ + rows_per_tick * ticks_of_momentum), 0, shape_.hidden_rows());
}

void ScrollPosition::glide() {
    const float left = real(resting_row_) - top_;
    top_ = std::abs(left) < close_enough ? real(resting_row_) : top_ + left * glide_share;
}

}
