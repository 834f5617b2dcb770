#include "dialog.hpp"

namespace vt::screens {
namespace {

constexpr Size ribbon_size{312, 48};

}

Element dialog(std::string title, Colour colour, const Element& body, int width) {
    const Element words =
        label(in_capitals(std::move(title)), {TextSize::heading, theme::chalk, Align::centre, true});
    const Element ribbon = panel(words.padded(Gap::medium, Gap::snug), banner_look(colour));
    const Element half_a_ribbon = spacer().height(ribbon_size.height / 2);
    const Element card = column(
        Gap::none,
        {half_a_ribbon, panel(column(Gap::none, {half_a_ribbon, body.padded(Gap::huge, Gap::large)}))});
    return layers({card,
                   column(Gap::none, {ribbon.width(ribbon_size.width).height(ribbon_size.height), spacer()})})
        .width(width)
        .height(card.vertical().size);
}

}
