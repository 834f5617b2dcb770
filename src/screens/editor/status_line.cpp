#include "status_line.hpp"

#include <fmt/format.h>

namespace vt::screens {

std::vector<StatusLine> statuses_of(const ui::Texts& texts, const editor::MapCheck& check) {
    if (check.warnings.empty()) return {{Symbol::tick, theme::good, texts("editor.ready")}};
    std::vector<StatusLine> statuses;
    for (const editor::MapWarning warning : check.warnings) {
        const bool prevents_play = statuses.empty() && !check.is_playable();
        statuses.push_back(
            {prevents_play ? Symbol::cross : Symbol::warning, prevents_play ? theme::danger : theme::accent,
             texts(fmt::format("editor.warning.{}", name_of(warning)), {{"count", check.enemies}})});
    }
    return statuses;
}

Element status_line(const StatusLine& status) {
    constexpr int icon_side = 14;
    return row(Gap::snug, {icon(status.symbol, status.colour).square(icon_side),
                           label(status.text, {.colour = theme::text})});
}

}
