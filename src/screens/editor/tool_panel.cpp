#include "panels.hpp"

namespace vt::screens::editor {
namespace {

constexpr auto tool_symbols =
    one_for_each<Tool>(Symbol::pencil, Symbol::line, Symbol::bucket, Symbol::frame, Symbol::block);
constexpr auto mirror_symbols = one_for_each<Mirror>(Symbol::mirror_across, Symbol::mirror_across,
                                                     Symbol::mirror_down, Symbol::mirror_both);
constexpr int choice_caption_height = 20;

ui::Button choice_button(ui::WidgetId id, bool chosen) {
    return {.id = id,
            .habit = chosen ? ui::Habit::is_chosen : ui::Habit::acts,
            .face = chosen ? theme::text : theme::button};
}

void add_brush(Form& form, const Readout& readout, Rect box, Brush brush) {
    form.button(box, choice_button({"brush", static_cast<int>(brush)}, readout.easel.kit().brush == brush));
    const auto square = [box](int side) { return centred_on(box.centre() - Pixel{0, 2}, {side, side}); };
    if (const auto terrain = terrain_of(brush))
        form.picture(square(is_wall(*terrain) ? 32 : 30), readout.swatches[index_of(*terrain)]);
    else
        add_tank(form, readout.context, square(36),
                 {brush == Brush::player ? battle::TankKind::player : battle::TankKind::aggressive,
                  Direction::right, readout.context.settings().paint});
}

void add_drawing_tool(Form& form, const Readout& readout, Rect box, Tool tool) {
    const Kit& kit = readout.easel.kit();
    ui::Button button =
        choice_button({"tool", static_cast<int>(tool)}, kit.tool == tool && !kit.places_starts());
    button.symbol = tool_symbols[index_of(tool)];
    form.button(box, button, TextSize::large);
}

void add_width(Form& form, const Readout& readout, Rect box) {
    form.button(
        box, {.id = {"width"},
              .text = readout.context.texts("editor.width", readout.easel.kit().wide ? "wide" : "narrow")});
}

void add_mirror(Form& form, const Readout& readout, Rect box) {
    const Mirror mirror = readout.easel.kit().mirror;
    form.button(box,
                {.id = {"mirror"},
                 .symbol = mirror_symbols[index_of(mirror)],
                 .face = mirror == Mirror::none ? theme::button : theme::good},
                TextSize::large);
}

void add_action(Form& form, Rect box, std::string_view name, Symbol symbol, bool enabled = true) {
    form.button(box, {.id = {name}, .symbol = symbol, .enabled = enabled}, TextSize::large);
}

void add_history(Form& form, const Readout& readout, Rect row) {
    add_action(form, ui::column_of(row, 0, 3, 7), "back", Symbol::left);
    add_action(form, ui::column_of(row, 1, 3, 7), "undo", Symbol::undo, readout.easel.can_undo());
    add_action(form, ui::column_of(row, 2, 3, 7), "redo", Symbol::redo, readout.easel.can_redo());
}

void add_play(Form& form, const Readout& readout, Rect box) {
    form.button(box,
                {.id = {"play"},
                 .text = readout.context.texts("maps.play"),
                 .symbol = Symbol::play,
                 .face = theme::accent,
                 .enabled = readout.review.is_playable()},
                TextSize::large);
}

void add_brush_caption(Form& form, const Readout& readout, Rect box, Align align) {
    form.label(box, readout.context.texts("editor.brush", name_of(readout.easel.kit().brush)),
               {.colour = theme::text, .align = align});
}

void add_tool_caption(Form& form, const Readout& readout, Rect box, Align align) {
    const Kit& kit = readout.easel.kit();
    form.label(box, readout.context.texts("editor.tool", kit.places_starts() ? "place" : name_of(kit.tool)),
               {.colour = theme::text, .align = align});
}

}

void add_tool_column(Form& form, const Readout& readout) {
    const auto row = [](int y) { return Rect{9, y, 152, button_height}; };
    const auto cell = [&](int y, int index) {
        return ui::column_of(row(y + index / 3 * 50), index % 3, 3, 7);
    };
    add_history(form, readout, row(6));
    add_brush_caption(form, readout, {9, 52, 152, choice_caption_height}, Align::centre);
    for (const Brush brush : every<Brush>()) {
        const int index = static_cast<int>(brush);
        add_brush(form, readout,
                  index < 3 ? cell(72, index)
                            : ui::column_of(row(122 + (index - 3) / 2 * 50), (index - 3) % 2, 2, 7),
                  brush);
    }
    add_tool_caption(form, readout, {9, 218, 152, choice_caption_height}, Align::centre);
    for (const Tool tool : every<Tool>())
        add_drawing_tool(form, readout, cell(238, static_cast<int>(tool)), tool);
    add_width(form, readout, cell(238, 5));
    add_mirror(form, readout, cell(238, 6));
    add_action(form, cell(238, 7), "generate", Symbol::dice);
    add_action(form, cell(238, 8), "clear", Symbol::bin);
    add_play(form, readout, row(390));
}

void add_tool_block(Form& form, const Readout& readout) {
    const auto cell = [](int y, int index, int count) {
        return ui::column_of({6, y, 388, 46}, index, count, 5);
    };
    add_brush_caption(form, readout, {8, 4, 220, choice_caption_height}, Align::left);
    add_tool_caption(form, readout, {232, 4, 160, choice_caption_height}, Align::right);
    for (const Brush brush : every<Brush>())
        add_brush(form, readout, cell(28, static_cast<int>(brush), 7), brush);
    for (const Tool tool : every<Tool>())
        add_drawing_tool(form, readout, cell(84, static_cast<int>(tool), 7), tool);
    add_width(form, readout, cell(84, 5, 7));
    add_mirror(form, readout, cell(84, 6, 7));
    add_history(form, readout, {6, 140, 152, 46});
    add_action(form, {165, 140, 46, 46}, "generate", Symbol::dice);
    add_action(form, {218, 140, 46, 46}, "clear", Symbol::bin);
    add_play(form, readout, {271, 140, 122, 46});
}

}
