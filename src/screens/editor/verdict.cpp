#include "verdict.hpp"

#include <fmt/core.h>

namespace vt::screens::editor {

std::vector<Verdict> verdicts_on(const Context& context, const Review& review) {
    if (review.concerns.empty()) return {{Symbol::tick, theme::good, context.texts("editor.ready")}};
    std::vector<Verdict> verdicts;
    for (const Concern concern : review.concerns) {
        const bool prevents_play = verdicts.empty() && !review.is_playable();
        verdicts.push_back(
            {prevents_play ? Symbol::cross : Symbol::warning, prevents_play ? theme::danger : theme::accent,
             context.texts(fmt::format("editor.concern.{}", name_of(concern)), {{"count", review.enemies}})});
    }
    return verdicts;
}

void add_verdict(Form& form, Rect box, const Verdict& verdict) {
    constexpr int icon_side = 14;
    constexpr int indent = icon_side + 7;
    form.icon({box.x, box.centre().y - icon_side / 2, icon_side, icon_side}, verdict.symbol, verdict.colour);
    form.label({box.x + indent, box.y, box.width - indent, box.height}, verdict.text,
               {.colour = theme::text});
}

}
