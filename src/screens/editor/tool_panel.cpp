#include "../common/tank_portrait.hpp"
#include "panels.hpp"

namespace vt::screens {
namespace {

using editor::Brush;
using editor::Mirror;
using editor::Tool;

constexpr auto tool_symbols =
    one_for_each<Tool>(Symbol::pencil, Symbol::line, Symbol::bucket, Symbol::frame, Symbol::block);
constexpr auto mirror_symbols = one_for_each<Mirror>(Symbol::mirror_across, Symbol::mirror_across,
                                                     Symbol::mirror_down, Symbol::mirror_both);
constexpr int swatch_side = 30;
constexpr int start_portrait_side = 36;

ButtonLook tool_look(bool chosen, std::optional<Symbol> symbol = std::nullopt) {
    return {.symbol = symbol,
            .face = face_when(chosen),
            .size = TextSize::large,
            .role = chosen ? ui::ButtonRole::chosen : ui::ButtonRole::push};
}

Element brush_picture(const EditorHudModel& model, Brush brush) {
    if (const auto terrain = terrain_of(brush))
        return picture(model.swatches[index_of(*terrain)]).square(swatch_side);
    return tank_portrait(model.services.sprites,
                         {brush == Brush::player ? battle::TankKind::player : battle::TankKind::aggressive,
                          model.services.settings().paint},
                         start_portrait_side);
}

Elements brush_buttons(const EditorHudModel& model, std::span<const Brush> brushes) {
    return each(brushes, [&](Brush brush) {
        return layers({EditorActions::button(ChooseBrush{brush}, tool_look(model.tools().brush == brush)),
                       above_the_lip(brush_picture(model, brush))});
    });
}

Elements drawing_buttons(const EditorHudModel& model) {
    const editor::ToolSettings& tools = model.tools();
    return joined(
        each(every<Tool>(),
             [&](Tool tool) {
                 return EditorActions::button(
                     ChooseTool{tool},
                     tool_look(tools.tool == tool && !tools.places_starts(), tool_symbols[index_of(tool)]));
             }),
        {EditorActions::button(ToggleBrushWidth{},
                               {.text = model.texts()("editor.width", tools.wide ? "wide" : "narrow")}),
         EditorActions::button(NextMirror{}, {.symbol = mirror_symbols[index_of(tools.mirror)],
                                              .face = face_when(tools.mirror != Mirror::none),
                                              .size = TextSize::large})});
}

Elements history_buttons(const EditorHudModel& model) {
    return {EditorActions::button(Back{}, icon_look(Symbol::left)),
            EditorActions::button(Undo{}, icon_look(Symbol::undo, model.document.can_undo())),
            EditorActions::button(Redo{}, icon_look(Symbol::redo, model.document.can_redo()))};
}

Elements whole_map_buttons() {
    return {EditorActions::button(GenerateMap{}, icon_look(Symbol::dice)),
            EditorActions::button(ClearMap{}, icon_look(Symbol::bin))};
}

Element try_button(const EditorHudModel& model) {
    return EditorActions::button(TryMap{}, {.text = model.texts()("maps.play"),
                                            .symbol = Symbol::play,
                                            .face = theme::accent,
                                            .size = TextSize::large,
                                            .enabled = model.check.is_playable()});
}

Element brush_caption(const EditorHudModel& model, Align align) {
    return label(model.texts()("editor.brush", name_of(model.tools().brush)),
                 {.colour = theme::text, .align = align})
        .grow();
}

Element tool_caption(const EditorHudModel& model, Align align) {
    return label(model.texts()("editor.tool",
                               model.tools().places_starts() ? "place" : name_of(model.tools().tool)),
                 {.colour = theme::text, .align = align})
        .grow();
}

}

Element tool_column(const EditorHudModel& model) {
    using enum Brush;
    return column(
               Gap::none,
               {row(Gap::snug, history_buttons(model)), brush_caption(model, Align::centre),
                column(Gap::snug, {row(Gap::snug, brush_buttons(model, std::array{open, mud, water})),
                                   grid(2, Gap::snug,
                                        brush_buttons(model, std::array{breakable, solid, player, enemy}))}),
                tool_caption(model, Align::centre),
                column(Gap::snug, {grid(3, Gap::snug, joined(drawing_buttons(model), whole_map_buttons())),
                                   try_button(model)})})
        .padded(Gap::medium, Gap::snug);
}

Element tool_block(const EditorHudModel& model) {
    return column(Gap::medium, {row(Gap::small, {brush_caption(model, Align::left).grow(4),
                                                 tool_caption(model, Align::right).grow(3)})
                                    .grow(),
                                row(Gap::snug, brush_buttons(model, every<Brush>())),
                                row(Gap::snug, drawing_buttons(model)),
                                row(Gap::snug, joined(joined(history_buttons(model), whole_map_buttons()),
                                                      {try_button(model).grow(3)}))})
        .padded(Gap::snug);
}

}
