#include "fact_sheet.hpp"

namespace vt::screens {
namespace {

constexpr int sheet_title_height = 16;
constexpr int fact_height = 12;
constexpr int sheet_badge_width = 40;
constexpr int fact_name_share = 6;
constexpr int fact_value_share = 7;

Element fact_line(const Fact& fact) {
    return row(Gap::none,
               {label(fact.name).grow(fact_name_share),
                label(fact.value, {.colour = fact.colour, .align = Align::right}).grow(fact_value_share)})
        .height(fact_height);
}

Element fact_cell(const Fact& fact) {
    return column(Gap::tiny, {centred(fact.name), centred(fact.value, TextSize::small, fact.colour)});
}

}

Element fact_list(const FactSheet& sheet) {
    const Element title =
        row(Gap::none,
            {label(sheet.title, {TextSize::body, theme::text}),
             label(sheet.badge, {TextSize::body, theme::selected, Align::right}).width(sheet_badge_width)});
    return column(Gap::tiny, joined({title.height(sheet_title_height)}, each(sheet.facts, fact_line)));
}

Element fact_strip(const FactSheet& sheet) {
    const Element title = column(Gap::none, {label(sheet.title, {.colour = theme::text}),
                                             label(sheet.badge, {.colour = theme::selected})});
    return row(Gap::tiny, joined({title}, each(sheet.facts, fact_cell)));
}

}
