#include "status_line.hpp"

#include <fmt/format.h>

namespace vt::screens {
namespace {

std::string ready_text(const ui::Texts& texts, const battle::Map& map) {
    if (!map.mission) return texts("editor.ready");
    return texts("editor.ready_mission",
                 {{"objective", texts("objective", name_of(map.mission->terms.objective))}});
}

}

std::vector<StatusLine> statuses_of(const ui::Texts& texts, const editor::MapCheck& check) {
    std::vector<StatusLine> statuses;
    if (check.gap)
        statuses.push_back({Symbol::cross, theme::danger, texts("editor.gap", name_of(*check.gap))});
    for (const editor::MapWarning warning : check.warnings) {
        const bool prevents_play = statuses.empty() && !check.is_playable();
        statuses.push_back(
            {prevents_play ? Symbol::cross : Symbol::warning, prevents_play ? theme::danger : theme::accent,
             texts(fmt::format("editor.warning.{}", name_of(warning)), {{"count", check.enemies}})});
    }
    if (statuses.empty()) statuses.push_back({Symbol::tick, theme::good, ready_text(texts, check.map)});
    return statuses;
}

StatusLine status_of_limit(const ui::Texts& texts, editor::Limit limit) {
    return {Symbol::cross, theme::danger,
            texts(fmt::format("editor.limit.{}", name_of(limit)), {{"most", most_allowed(limit)}})};
}

Element status_line(const StatusLine& status) {
    constexpr int icon_side = 14;
    return row(Gap::snug, {icon(status.symbol, status.colour).square(icon_side),
                           label(status.text, {.colour = theme::text})});
}

}
