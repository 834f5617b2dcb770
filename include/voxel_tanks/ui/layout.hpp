#pragma once

#include <functional>
#include <memory>

#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

enum class Gap : std::uint8_t { none = 0, tiny = 2, small = 4, snug = 6, medium = 8, large = 12, huge = 20 };

constexpr int units(Gap gap) {
    return static_cast<int>(gap);
}

struct Extent {
    enum class Sizing : std::uint8_t { fills, preferred, fixed };

    Sizing sizing = Sizing::fills;
    int size = 0;

    bool fills() const { return sizing == Sizing::fills; }
};

constexpr Extent preferred(int size) {
    return {Extent::Sizing::preferred, size};
}

class Element {
public:
    using Place = std::function<void(Widgets&, const Canvas&, Rect)>;

    Element() = default;
    explicit Element(Place place, Extent width = {}, Extent height = {});

    Element width(int size) const;
    Element height(int size) const;
    Element square(int side) const { return width(side).height(side); }
    Element grow(int weight = 1) const;
    Element padded(Gap sideways, Gap upright) const;
    Element padded(Gap gap) const { return padded(gap, gap); }

    bool is_absent() const { return place_ == nullptr; }
    Extent horizontal() const { return width_; }
    Extent vertical() const { return height_; }
    int weight() const { return weight_; }
    void place(Widgets& widgets, const Canvas& canvas, Rect room) const;

private:
    std::shared_ptr<const Place> place_;
    Extent width_;
    Extent height_;
    int weight_ = 0;
};

using Elements = std::vector<Element>;

Element row(Gap gap, Elements children);
Element column(Gap gap, Elements children);
Element grid(int columns, Gap gap, const Elements& cells);
Element layers(Elements bottom_to_top);
Element spacer();
Element only_if(bool shown, const Element& element);

template <class Items, class Make>
Elements each(const Items& items, Make make) {
    Elements elements;
    for (const auto& item : items) elements.push_back(make(item));
    return elements;
}

Elements times(int count, const std::function<Element(int)>& make);
Elements joined(Elements first, const Elements& second);

void lay_out(Widgets& widgets, const Canvas& canvas, const Element& root);

}
