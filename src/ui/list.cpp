#include "voxel_tanks/ui/list.hpp"

#include "voxel_tanks/ui/elements.hpp"

namespace vt::ui {
namespace {

constexpr int scroll_bar_width = 6;
constexpr int shortest_thumb = 16;

Element scroll_bar(const ScrollPosition& position) {
    const Element thumb([&position](Widgets& widgets, const Canvas& canvas, Rect track) {
        const ListShape& shape = position.shape();
        const int length = std::max(shortest_thumb, track.height * shape.visible_rows / shape.rows());
        const int offset =
            rounded(real(track.height - length) * position.top_row() / real(shape.hidden_rows()));
        well({}, theme::selected).place(widgets, canvas, {track.x, track.y + offset, track.width, length});
    });
    return well(thumb).width(scroll_bar_width);
}

struct VisibleRows {
    ScrollPosition* position;
    Gap gap;
    std::function<Element(int)> item;

    void operator()(Widgets& widgets, const Canvas& canvas, Rect box) const {
        const ListShape& shape = position->shape();
        const int pitch = (box.height + units(gap)) / shape.visible_rows;
        const float top = position->top_row();
        const Rect placed = canvas.place(box);
        widgets.emplace_back(placed, canvas.line(), ScrollArea{position, canvas.length(pitch)});
        if (!position->is_at_rest())
            widgets.emplace_back(placed, 1, Clip{placed.inset(-canvas.length(units(Gap::small)))});
        for (int line = floored(top); real(line) < top + real(shape.visible_rows); ++line)
            grid(shape.columns, gap,
                 times(shape.columns, [&](int place) { return item(line * shape.columns + place); }))
                .place(widgets, canvas,
                       {box.x, box.y + rounded((real(line) - top) * real(pitch)), box.width,
                        pitch - units(gap)});
        if (!position->is_at_rest()) widgets.emplace_back(placed, 1, Clip{});
    }
};

}

Element scrolling_list(ScrollPosition& position, const ListShape& shape, Gap gap,
                       std::function<Element(int)> item) {
    position.fit(shape);
    return row(Gap::medium, {Element(VisibleRows{&position, gap, std::move(item)}),
                             only_if(shape.hidden_rows() > 0, scroll_bar(position))});
}

}
