#pragma once

#include "voxel_tanks/ui/layout.hpp"

namespace vt::ui {

struct TextStyle {
    TextSize size = TextSize::small;
    Colour colour = theme::dim_text;
    Align align = Align::left;
    bool outlined = false;
    Typeface typeface = size >= TextSize::heading ? Typeface::pixel : Typeface::plain;
};

struct StepperLook {
    bool can_go_down = true;
    bool can_go_up = true;
    Symbol down = Symbol::minus;
    Symbol up = Symbol::plus;
    int group = 0;
};

Element panel(const Element& content, const Panel& look = {});
Element well(const Element& content, Colour face = theme::well);
Element label(std::string text, const TextStyle& style = {});
Element icon(Symbol symbol, Colour colour);
Element meter(const Meter& look);
Element picture(const Picture& image, Colour tint = white);
Element picture(const Picture& image, Pixel anchor, float pixels_per_unit, Colour tint = white);

namespace unchecked {

Element button(Action action, ButtonLook look);
Element hotspot(Action action, const Element& area);
Element stepper(Action down, Action up, const Element& value, const StepperLook& look);

}

}
