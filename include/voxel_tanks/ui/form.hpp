#pragma once

#include "voxel_tanks/ui/canvas.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

struct Style {
    TextSize size = TextSize::small;
    Colour colour = theme::dim_text;
    Align align = Align::left;
    bool outlined = false;
};

class Form {
public:
    Form(Widgets& widgets, const Canvas& canvas) : widgets_(widgets), canvas_(canvas) {}

    const Canvas& canvas() const { return canvas_; }
    bool upright() const { return canvas_.upright(); }
    Rect centred(int y, int width, int height) const {
        return {(canvas_.design().width - width) / 2, y, width, height};
    }

    void panel(Rect box, const Panel& panel = {});
    void well(Rect box, Colour face = theme::well);
    void button(Rect box, Button button, TextSize size = TextSize::body);
    void meter(Rect box, const Meter& meter);
    void label(Rect box, std::string text, const Style& style = {});
    void icon(Rect box, Symbol symbol, Colour colour);
    void picture(Rect box, const Picture& picture, Colour tint = white);
    void picture(Rect box, const Picture& picture, Pixel anchor, float pixels_per_unit, Colour tint = white);

private:
    template <class Content>
    void add(Rect placed, Content content) {
        widgets_.emplace_back(placed, canvas_.line(), std::move(content));
    }

    Widgets& widgets_;
    Canvas canvas_;
};

Rect column_of(Rect row, int index, int count, int gap);

}
