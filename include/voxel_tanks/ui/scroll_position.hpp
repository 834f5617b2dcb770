#pragma once

#include <optional>

namespace vt::ui {

struct ListShape {
    int items = 0;
    int columns = 1;
    int visible_rows = 1;

    int rows() const { return (items + columns - 1) / columns; }
    int hidden_rows() const { return rows() > visible_rows ? rows() - visible_rows : 0; }
};

class ScrollPosition {
public:
    float top_row() const { return top_; }
    int first_item() const { return item_to_reveal_.value_or(resting_row_ * shape_.columns); }
    const ListShape& shape() const { return shape_; }
    bool is_at_rest() const { return top_ == static_cast<float>(resting_row_); }

    void fit(const ListShape& shape);
    void reveal(int item) { item_to_reveal_ = item; }
    void jump_by(int rows);
    void drag_by(float rows);
    void fling(float rows_per_tick);
    void glide();

private:
    ListShape shape_;
    float top_ = 0;
    int resting_row_ = 0;
    std::optional<int> item_to_reveal_;
};

}
