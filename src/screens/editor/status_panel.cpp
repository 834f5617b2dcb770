#include <fmt/core.h>

#include "../common/control_texts.hpp"
#include "../maps/map_labels.hpp"
#include "panels.hpp"
#include "status_line.hpp"

namespace vt::screens::map_editor {
namespace {

std::string explanation_of(const HudModel& model, ui::WidgetId id) {
    std::string_view choice;
    if (id.name == "brush") choice = name_of(every<editor::Brush>()[id.index]);
    if (id.name == "tool") choice = name_of(every<editor::Tool>()[id.index]);
    if (id.name == "mirror") choice = name_of(model.document.tools().mirror);
    return model.context.texts(fmt::format("editor.tip.{}{}{}", id.name, choice.empty() ? "" : ".", choice));
}

std::string help_for_device(const Context& context, std::string_view topic) {
    const auto key = [&](std::string_view its_name) {
        return ui::Placeholder{its_name, shortcut_label(context, its_name)};
    };
    return context.texts(fmt::format("editor.{}.{}", topic, name_of(context.device)),
                         {key("fire"), key("sell"), key("twin"), key("speed"), key("aim"), key("undo"),
                          key("auto"), key("pause")});
}

bool shows_added_starts(const editor::MapCheck& check) {
    return !check.added_player_starts.empty() || !check.added_enemy_starts.empty();
}

std::string advice_for(const HudModel& model) {
    if (model.explained) return explanation_of(model, *model.explained);
    return model.context.texts(shows_added_starts(model.check) ? "editor.tip.added_starts"
                                                               : "editor.tip.back");
}

StatusLine most_pressing(const HudModel& model) {
    if (model.explained) return {Symbol::pencil, theme::dim_text, advice_for(model)};
    if (!model.check.warnings.empty()) return statuses_of(model.context, model.check).front();
    if (!model.document.can_undo())
        return {Symbol::pencil, theme::dim_text, help_for_device(model.context, "begin")};
    if (shows_added_starts(model.check)) return {Symbol::tank, theme::dim_text, advice_for(model)};
    return statuses_of(model.context, model.check).front();
}

void add_name(Form& form, const HudModel& model, Rect box, TextSize size) {
    const bool at_risk = model.context.maps.is_only_in_memory(model.map_name);
    const bool is_kept = model.context.maps.find(model.map_name) != nullptr;
    const Rect state{box.x, box.bottom() - 20, box.width, 20};
    form.label({box.x, box.y, box.width, box.height - state.height}, shortened(model.map_name, box.width / 8),
               {size, theme::accent});
    form.label(state, model.context.texts("editor.state", at_risk ? "unsaved" : (is_kept ? "saved" : "new")),
               {.colour = at_risk ? theme::danger : theme::dim_text});
}

}

void add_status_column(Form& form, const HudModel& model) {
    constexpr std::size_t most_statuses = 2;
    constexpr Rect report{9, 74, 152, 112};
    form.panel({9, 8, 152, 58});
    add_name(form, model, {17, 13, 136, 48}, TextSize::body);

    std::vector<StatusLine> statuses = statuses_of(model.context, model.check);
    statuses.resize(std::min(statuses.size(), most_statuses));
    form.panel(report, {.edge = statuses.front().colour});
    Rect line = report.inset(7, 4);
    line.height /= static_cast<int>(statuses.size());
    for (const StatusLine& status : statuses) {
        add_status(form, line, status);
        line.y += line.height;
    }

    form.panel({9, 194, 152, 238});
    form.well({14, 199, 142, 66});
    form.label({18, 201, 134, 62}, advice_for(model), {.colour = theme::text, .align = Align::centre});
    form.label({17, 269, 138, 158}, help_for_device(model.context, "controls"));
}

void add_status_bar(Form& form, const HudModel& model) {
    const auto [width, height] = form.canvas().design();
    form.panel({2, 1, width - 4, height - 5});
    add_name(form, model, {10, 2, 104, height - 5}, TextSize::small);
    add_status(form, {120, 2, width - 126, height - 6}, most_pressing(model));
}

}
