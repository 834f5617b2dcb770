#include <fmt/format.h>

#include "../maps/map_labels.hpp"
#include "panels.hpp"
#include "status_line.hpp"

namespace vt::screens {
namespace {

constexpr std::size_t most_statuses = 2;
constexpr int name_panel_height = 58;
constexpr int check_panel_height = 112;
constexpr int tip_height = 66;
constexpr int bar_name_width = 120;
constexpr int letters_in_column = 17;
constexpr int letters_in_bar = 13;

std::string tip_for(const EditorHudModel& model, ui::Action action) {
    const auto tip = [&](std::string_view topic) { return model.texts()("editor.tip", topic); };
    const auto tip_on = [&](std::string_view topic, auto choice) {
        return tip(fmt::format("{}.{}", topic, name_of(choice)));
    };
    return EditorActions::dispatch<std::string>(
        action, [&](Back) { return tip("back"); }, [&](Undo) { return tip("undo"); },
        [&](Redo) { return tip("redo"); }, [&](GenerateMap) { return tip("generate"); },
        [&](ClearMap) { return tip("clear"); }, [&](TryMap) { return tip("play"); },
        [&](ToggleBrushWidth) { return tip("width"); }, [&](NextZoom) { return tip("zoom"); },
        [&](OpenMissionDialog) { return tip("mission"); },
        [&](NextMirror) { return tip_on("mirror", model.tools().mirror); },
        [&](ChooseBrush chosen) { return tip_on("brush", chosen.brush); },
        [&](ChooseTool chosen) { return tip_on("tool", chosen.tool); });
}

std::string help_for_device(const EditorHudModel& model, std::string_view topic) {
    using enum ui::Control;
    const auto key = [controls = game::ControlTexts(model.services, model.device)](ui::Control control) {
        return ui::Placeholder{game::short_name_of(control), controls.shortcut(control)};
    };
    return model.texts()(
        fmt::format("editor.{}.{}", topic, name_of(model.device)),
        {key(left_fire), key(sell), key(twin), key(speed), key(aim), key(undo), key(automatic), key(pause)});
}

bool shows_added_starts(const editor::MapCheck& check) {
    return !check.added_player_starts.empty() || !check.added_enemy_starts.empty();
}

std::string current_tip(const EditorHudModel& model) {
    if (model.explained) return tip_for(model, *model.explained);
    return model.texts()(shows_added_starts(model.check) ? "editor.tip.added_starts" : "editor.tip.back");
}

StatusLine most_pressing(const EditorHudModel& model) {
    if (const auto limit = model.document.limit_met()) return status_of_limit(model.texts(), *limit);
    if (model.explained) return {Symbol::pencil, theme::dim_text, current_tip(model)};
    if (model.check.gap || !model.check.warnings.empty())
        return statuses_of(model.texts(), model.check).front();
    if (!model.document.can_undo()) return {Symbol::pencil, theme::dim_text, help_for_device(model, "begin")};
    if (shows_added_starts(model.check)) return {Symbol::tank, theme::dim_text, current_tip(model)};
    return statuses_of(model.texts(), model.check).front();
}

Element name_and_state(const EditorHudModel& model, TextSize size, int most_letters) {
    const bool at_risk = model.services.maps.is_only_in_memory(model.map_name);
    const std::string_view state = model.services.maps.find(model.map_name) != nullptr ? "saved" : "new";
    return column(Gap::none, {label(shortened(model.map_name, most_letters), {size, theme::text}).grow(),
                              label(model.texts()("editor.state", at_risk ? "unsaved" : state),
                                    {.colour = at_risk ? theme::danger : theme::dim_text})
                                  .height(roomy_line)});
}

}

Element status_column(const EditorHudModel& model) {
    std::vector<StatusLine> statuses = statuses_of(model.texts(), model.check);
    if (const auto limit = model.document.limit_met())
        statuses.insert(statuses.begin(), status_of_limit(model.texts(), *limit));
    statuses.resize(std::min(statuses.size(), most_statuses));
    const Element lines = column(
        Gap::none, each(statuses, [](const StatusLine& status) { return status_line(status).grow(); }));
    const Element help =
        column(Gap::small,
               {well(centred(current_tip(model), TextSize::small, theme::text).padded(Gap::small, Gap::tiny))
                    .height(tip_height),
                label(help_for_device(model, "controls")).padded(Gap::tiny, Gap::none).grow()});
    return column(
               Gap::large,
               {panel(
                    name_and_state(model, TextSize::body, letters_in_column).padded(Gap::medium, Gap::small))
                    .height(name_panel_height),
                panel(lines.padded(Gap::snug, Gap::small), {.edge = statuses.front().colour})
                    .height(check_panel_height),
                panel(help.padded(Gap::snug)).grow()})
        .padded(Gap::medium);
}

Element status_bar(const EditorHudModel& model) {
    return panel(row(Gap::snug, {name_and_state(model, TextSize::small, letters_in_bar).width(bar_name_width),
                                 status_line(most_pressing(model))})
                     .padded(Gap::snug, Gap::none))
        .padded(Gap::tiny);
}

}
