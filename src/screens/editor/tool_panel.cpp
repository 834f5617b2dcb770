#include "panels.hpp"

namespace vt::screens::map_editor {
namespace {

constexpr auto tool_symbols =
    one_for_each<editor::Tool>(Symbol::pencil, Symbol::line, Symbol::bucket, Symbol::frame, Symbol::block);
constexpr auto mirror_symbols = one_for_each<editor::Mirror>(Symbol::mirror_across, Symbol::mirror_across,
                                                             Symbol::mirror_down, Symbol::mirror_both);
constexpr int choice_caption_height = 20;

ui::Button choice_button(ui::WidgetId id, bool chosen) {
    return {.id = id,
            .role = chosen ? ui::ButtonRole::chosen : ui::ButtonRole::push,
            .face = chosen ? theme::text : theme::button};
}

void add_brush(Form& form, const HudModel& model, Rect box, editor::Brush brush) {
    form.button(box,
                choice_button({"brush", static_cast<int>(brush)}, model.document.tools().brush == brush));
    const auto square = [box](int side) { return centred_on(box.centre() - Pixel{0, 2}, {side, side}); };
    if (const auto terrain = editor::terrain_of(brush))
        form.picture(square(is_wall(*terrain) ? 32 : 30), model.swatches[index_of(*terrain)]);
    else
        add_tank(form, model.context, square(36),
                 {brush == editor::Brush::player ? battle::TankKind::player : battle::TankKind::aggressive,
                  Direction::right, model.context.settings().paint});
}

void add_drawing_tool(Form& form, const HudModel& model, Rect box, editor::Tool tool) {
    const editor::ToolSettings& tools = model.document.tools();
    ui::Button button =
        choice_button({"tool", static_cast<int>(tool)}, tools.tool == tool && !tools.places_starts());
    button.symbol = tool_symbols[index_of(tool)];
    form.button(box, button, TextSize::large);
}

void add_width(Form& form, const HudModel& model, Rect box) {
    form.button(
        box, {.id = {"width"},
              .text = model.context.texts("editor.width", model.document.tools().wide ? "wide" : "narrow")});
}

void add_mirror(Form& form, const HudModel& model, Rect box) {
    const editor::Mirror mirror = model.document.tools().mirror;
    form.button(box,
                {.id = {"mirror"},
                 .symbol = mirror_symbols[index_of(mirror)],
                 .face = mirror == editor::Mirror::none ? theme::button : theme::good},
                TextSize::large);
}

void add_action(Form& form, Rect box, std::string_view name, Symbol symbol, bool enabled = true) {
    form.button(box, {.id = {name}, .symbol = symbol, .enabled = enabled}, TextSize::large);
}

void add_history(Form& form, const HudModel& model, Rect row) {
    add_action(form, ui::column_of(row, 0, 3, 7), "back", Symbol::left);
    add_action(form, ui::column_of(row, 1, 3, 7), "undo", Symbol::undo, model.document.can_undo());
    add_action(form, ui::column_of(row, 2, 3, 7), "redo", Symbol::redo, model.document.can_redo());
}

void add_play(Form& form, const HudModel& model, Rect box) {
    form.button(box,
                {.id = {"play"},
                 .text = model.context.texts("maps.play"),
                 .symbol = Symbol::play,
                 .face = theme::accent,
                 .enabled = model.check.is_playable()},
                TextSize::large);
}

void add_brush_caption(Form& form, const HudModel& model, Rect box, Align align) {
    form.label(box, model.context.texts("editor.brush", name_of(model.document.tools().brush)),
               {.colour = theme::text, .align = align});
}

void add_tool_caption(Form& form, const HudModel& model, Rect box, Align align) {
    const editor::ToolSettings& tools = model.document.tools();
    form.label(box, model.context.texts("editor.tool", tools.places_starts() ? "place" : name_of(tools.tool)),
               {.colour = theme::text, .align = align});
}

}

void add_tool_column(Form& form, const HudModel& model) {
    const auto row = [](int y) { return Rect{9, y, 152, button_height}; };
    const auto cell = [&](int y, int index) {
        return ui::column_of(row(y + index / 3 * 50), index % 3, 3, 7);
    };
    add_history(form, model, row(6));
    add_brush_caption(form, model, {9, 52, 152, choice_caption_height}, Align::centre);
    for (const editor::Brush brush : every<editor::Brush>()) {
        const int index = static_cast<int>(brush);
        add_brush(form, model,
                  index < 3 ? cell(72, index)
                            : ui::column_of(row(122 + (index - 3) / 2 * 50), (index - 3) % 2, 2, 7),
                  brush);
    }
    add_tool_caption(form, model, {9, 218, 152, choice_caption_height}, Align::centre);
    for (const editor::Tool tool : every<editor::Tool>())
        add_drawing_tool(form, model, cell(238, static_cast<int>(tool)), tool);
    add_width(form, model, cell(238, 5));
    add_mirror(form, model, cell(238, 6));
    add_action(form, cell(238, 7), "generate", Symbol::dice);
    add_action(form, cell(238, 8), "clear", Symbol::bin);
    add_play(form, model, row(390));
}

void add_tool_block(Form& form, const HudModel& model) {
    const auto cell = [](int y, int index, int count) {
        return ui::column_of({6, y, 388, 46}, index, count, 5);
    };
    add_brush_caption(form, model, {8, 4, 220, choice_caption_height}, Align::left);
    add_tool_caption(form, model, {232, 4, 160, choice_caption_height}, Align::right);
    for (const editor::Brush brush : every<editor::Brush>())
        add_brush(form, model, cell(28, static_cast<int>(brush), 7), brush);
    for (const editor::Tool tool : every<editor::Tool>())
        add_drawing_tool(form, model, cell(84, static_cast<int>(tool), 7), tool);
    add_width(form, model, cell(84, 5, 7));
    add_mirror(form, model, cell(84, 6, 7));
    add_history(form, model, {6, 140, 152, 46});
    add_action(form, {165, 140, 46, 46}, "generate", Symbol::dice);
    add_action(form, {218, 140, 46, 46}, "clear", Symbol::bin);
    add_play(form, model, {271, 140, 122, 46});
}

}
