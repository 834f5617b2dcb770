#include <fmt/core.h>

#include "../control_texts.hpp"
#include "map_labels.hpp"
#include "panels.hpp"
#include "verdict.hpp"

namespace vt::screens::editor {
namespace {

std::string explanation_of(const Readout& readout, ui::WidgetId id) {
    std::string_view choice;
    if (id.name == "brush") choice = name_of(every<Brush>()[id.index]);
    if (id.name == "tool") choice = name_of(every<Tool>()[id.index]);
    if (id.name == "mirror") choice = name_of(readout.easel.kit().mirror);
    return readout.context.texts(
        fmt::format("editor.tip.{}{}{}", id.name, choice.empty() ? "" : ".", choice));
}

std::string help_for_device(const Context& context, std::string_view topic) {
    const auto key = [&](std::string_view its_name) {
        return ui::Placeholder{its_name, shortcut_label(context, its_name)};
    };
    return context.texts(fmt::format("editor.{}.{}", topic, name_of(context.device)),
                         {key("fire"), key("sell"), key("twin"), key("speed"), key("aim"), key("undo"),
                          key("auto"), key("pause")});
}

bool shows_added_starts(const Review& review) {
    return !review.added_player_starts.empty() || !review.added_enemy_starts.empty();
}

std::string advice_for(const Readout& readout) {
    if (readout.explained) return explanation_of(readout, *readout.explained);
    return readout.context.texts(shows_added_starts(readout.review) ? "editor.tip.added_starts"
                                                                    : "editor.tip.back");
}

Verdict most_pressing(const Readout& readout) {
    if (readout.explained) return {Symbol::pencil, theme::dim_text, advice_for(readout)};
    if (!readout.review.concerns.empty()) return verdicts_on(readout.context, readout.review).front();
    if (!readout.easel.can_undo())
        return {Symbol::pencil, theme::dim_text, help_for_device(readout.context, "begin")};
    if (shows_added_starts(readout.review)) return {Symbol::tank, theme::dim_text, advice_for(readout)};
    return verdicts_on(readout.context, readout.review).front();
}

void add_name(Form& form, const Readout& readout, Rect box, TextSize size) {
    const bool at_risk = readout.context.maps.is_only_in_memory(readout.map_name);
    const bool is_kept = readout.context.maps.find(readout.map_name) != nullptr;
    const Rect state{box.x, box.bottom() - 20, box.width, 20};
    form.label({box.x, box.y, box.width, box.height - state.height},
               shortened(readout.map_name, box.width / 8), {size, theme::accent});
    form.label(state,
               readout.context.texts("editor.state", at_risk ? "unsaved" : (is_kept ? "saved" : "new")),
               {.colour = at_risk ? theme::danger : theme::dim_text});
}

}

void add_status_column(Form& form, const Readout& readout) {
    constexpr std::size_t most_verdicts = 2;
    constexpr Rect report{9, 74, 152, 112};
    form.panel({9, 8, 152, 58});
    add_name(form, readout, {17, 13, 136, 48}, TextSize::body);

    std::vector<Verdict> verdicts = verdicts_on(readout.context, readout.review);
    verdicts.resize(std::min(verdicts.size(), most_verdicts));
    form.panel(report, {.edge = verdicts.front().colour});
    Rect line = report.inset(7, 4);
    line.height /= static_cast<int>(verdicts.size());
    for (const Verdict& verdict : verdicts) {
        add_verdict(form, line, verdict);
        line.y += line.height;
    }

    form.panel({9, 194, 152, 238});
    form.well({14, 199, 142, 66});
    form.label({18, 201, 134, 62}, advice_for(readout), {.colour = theme::text, .align = Align::centre});
    form.label({17, 269, 138, 158}, help_for_device(readout.context, "controls"));
}

void add_status_bar(Form& form, const Readout& readout) {
    const auto [width, height] = form.canvas().design();
    form.panel({2, 1, width - 4, height - 5});
    add_name(form, readout, {10, 2, 104, height - 5}, TextSize::small);
    add_verdict(form, {120, 2, width - 126, height - 6}, most_pressing(readout));
}

}
