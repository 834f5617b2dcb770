#include "status_line.hpp"

#include <fmt/core.h>

namespace vt::screens::map_editor {

std::vector<StatusLine> statuses_of(const Context& context, const editor::MapCheck& check) {
    if (check.warnings.empty()) return {{Symbol::tick, theme::good, context.texts("editor.ready")}};
    std::vector<StatusLine> statuses;
    for (const editor::MapWarning warning : check.warnings) {
        const bool prevents_play = statuses.empty() && !check.is_playable();
        statuses.push_back(
            {prevents_play ? Symbol::cross : Symbol::warning, prevents_play ? theme::danger : theme::accent,
             context.texts(fmt::format("editor.concern.{}", name_of(warning)), {{"count", check.enemies}})});
    }
    return statuses;
}

void add_status(Form& form, Rect box, const StatusLine& status) {
    constexpr int icon_side = 14;
    constexpr int indent = icon_side + 7;
    form.icon({box.x, box.centre().y - icon_side / 2, icon_side, icon_side}, status.symbol, status.colour);
    form.label({box.x + indent, box.y, box.width - indent, box.height}, status.text, {.colour = theme::text});
}

}
