#include "voxel_tanks/ui/layout.hpp"

#include <algorithm>

namespace vt::ui {
namespace {

using Sizing = Extent::Sizing;

enum class Axis : std::uint8_t { horizontal, vertical };

Extent extent_along(const Element& element, Axis axis) {
    return axis == Axis::horizontal ? element.horizontal() : element.vertical();
}

Extent widened(Extent inner, int by) {
    return inner.fills() ? inner : preferred(inner.size + by);
}

int weight_along(const Element& element, Axis axis) {
    return std::max(element.weight(), extent_along(element, axis).fills() ? 1 : 0);
}

struct Line {
    Axis axis;
    int gap;
    Elements children;

    int taken() const {
        int sum = gap * std::max(0, static_cast<int>(children.size()) - 1);
        for (const Element& child : children)
            sum += weight_along(child, axis) > 0 ? 0 : extent_along(child, axis).size;
        return sum;
    }

    int weights() const {
        int sum = 0;
        for (const Element& child : children) sum += weight_along(child, axis);
        return sum;
    }

    Extent length() const { return weights() > 0 ? Extent{} : preferred(taken()); }

    void operator()(Widgets& widgets, const Canvas& canvas, Rect box) const {
        const bool horizontal = axis == Axis::horizontal;
        int spare = (horizontal ? box.width : box.height) - taken();
        int weights_left = weights();
        int offset = weights_left > 0 ? 0 : spare / 2;
        for (const Element& child : children) {
            int size = extent_along(child, axis).size;
            if (const int weight = weight_along(child, axis); weight > 0) {
                size = std::max(0, spare) * weight / weights_left;
                spare -= size;
                weights_left -= weight;
            }
            child.place(widgets, canvas,
                        horizontal ? Rect{box.x + offset, box.y, size, box.height}
                                   : Rect{box.x, box.y + offset, box.width, size});
            offset += size + gap;
        }
    }
};

Line line_of(Axis axis, Gap gap, Elements children) {
    std::erase_if(children, std::mem_fn(&Element::is_absent));
    return {axis, units(gap), std::move(children)};
}

Extent largest_along(const Elements& children, Axis axis) {
    int largest = 0;
    for (const Element& child : children) largest = std::max(largest, extent_along(child, axis).size);
    return largest > 0 ? preferred(largest) : Extent{};
}

}

Element::Element(Place place, Extent width, Extent height)
    : place_(std::make_shared<const Place>(std::move(place))), width_(width), height_(height) {}

Element Element::width(int size) const {
    Element sized = *this;
    sized.width_ = {Sizing::fixed, size};
    return sized;
}

Element Element::height(int size) const {
    Element sized = *this;
    sized.height_ = {Sizing::fixed, size};
    return sized;
}

Element Element::grow(int weight) const {
    Element growing = *this;
    growing.weight_ = weight;
    return growing;
}

Element Element::padded(Gap sideways, Gap upright) const {
    return Element(
        [=, inner = *this](Widgets& widgets, const Canvas& canvas, Rect box) {
            inner.place(widgets, canvas, box.inset(units(sideways), units(upright)));
        },
        widened(width_, 2 * units(sideways)), widened(height_, 2 * units(upright)));
}

void Element::place(Widgets& widgets, const Canvas& canvas, Rect room) const {
    if (is_absent()) return;
    const int wide = width_.sizing == Sizing::fixed ? width_.size : room.width;
    const int high = height_.sizing == Sizing::fixed ? height_.size : room.height;
    (*place_)(widgets, canvas,
              {room.x + (room.width - wide) / 2, room.y + (room.height - high) / 2, wide, high});
}

Element row(Gap gap, Elements children) {
    Line line = line_of(Axis::horizontal, gap, std::move(children));
    const Extent width = line.length();
    const Extent height = largest_along(line.children, Axis::vertical);
    return Element(std::move(line), width, height);
}

Element column(Gap gap, Elements children) {
    Line line = line_of(Axis::vertical, gap, std::move(children));
    const bool fills = std::ranges::any_of(line.children, &Extent::fills, &Element::horizontal);
    const Extent width = fills ? Extent{} : largest_along(line.children, Axis::horizontal);
    const Extent height = line.length();
    return Element(std::move(line), width, height);
}

Element grid(int columns, Gap gap, const Elements& cells) {
    const int count = static_cast<int>(cells.size());
    const Elements rows = times((count + columns - 1) / columns, [&](int line) {
        return row(gap, times(columns, [&](int place) {
                       const int index = line * columns + place;
                       return (index < count ? cells[index] : spacer()).grow();
                   }));
    });
    const Element stretched = column(gap, each(rows, [](const Element& line) { return line.grow(); }));
    return Element(std::bind_front(&Element::place, stretched), {}, column(gap, rows).vertical());
}

Element layers(Elements bottom_to_top) {
    const Extent width = widened(bottom_to_top.front().horizontal(), 0);
    const Extent height = widened(bottom_to_top.front().vertical(), 0);
    return Element(
        [children = std::move(bottom_to_top)](Widgets& widgets, const Canvas& canvas, Rect box) {
            for (const Element& child : children) child.place(widgets, canvas, box);
        },
        width, height);
}

Element spacer() {
    return Element([](Widgets&, const Canvas&, Rect) {});
}

Element only_if(bool shown, const Element& element) {
    return shown ? element : Element{};
}

Elements times(int count, const std::function<Element(int)>& make) {
    Elements elements;
    elements.reserve(count);
    for (int index = 0; index < count; ++index) elements.push_back(make(index));
    return elements;
}

Elements joined(Elements first, const Elements& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void lay_out(Widgets& widgets, const Canvas& canvas, const Element& root) {
    root.place(widgets, canvas, {0, 0, canvas.design().width, canvas.design().height});
}

}
