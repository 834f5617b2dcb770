#include "../widgets/game_labels.hpp"
#include "panels.hpp"
#include "piece_portrait.hpp"
#include "voxel_tanks/game/battle/introductions.hpp"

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
constexpr int column_button_width = 47;

ButtonLook tool_look(bool chosen, std::optional<Symbol> symbol = std::nullopt) {
    return {.symbol = symbol,
            .face = face_when(chosen),
            .size = TextSize::large,
            .role = chosen ? ui::ButtonRole::chosen : ui::ButtonRole::push};
}

Element brush_picture(const EditorHudModel& model, Brush brush) {
    if (const auto terrain = terrain_of(brush))
        return picture(model.swatches[index_of(*terrain)]).square(swatch_side);
    return piece_portrait(model.services,
                          brush == Brush::player ? editor::player_start.kind : model.tools().piece.kind,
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
                     tool_look(tools.tool == tool && !tools.places_pieces(), tool_symbols[index_of(tool)]));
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

Element zoom_button(const EditorHudModel& model) {
    return EditorActions::button(NextZoom{},
                                 {.caption = model.texts()("editor.zoom", {{"level", model.zoom_level}}),
                                  .symbol = Symbol::zoom,
                                  .face = face_when(model.zoom_level > 1)});
}

Element mission_button(std::string text) {
    return EditorActions::button(OpenMissionDialog{}, {.text = std::move(text), .symbol = Symbol::flag});
}

std::string name_of_brush(const EditorHudModel& model) {
    if (model.tools().brush != Brush::piece)
        return model.texts()("editor.brush", name_of(model.tools().brush));
    const editor::Piece piece = as_placed(model.tools().piece);
    std::string name = game::title_of(model.texts(), piece.kind);
    if (piece.arrival_seconds == 0) return name;
    return model.texts()("editor.brush.later",
                         {{"name", name}, {"time", clock_text(piece.arrival_seconds * 1s)}});
}

Element brush_caption(const EditorHudModel& model, Align align) {
    return label(name_of_brush(model), {.colour = theme::text, .align = align}).grow();
}

Element tool_caption(const EditorHudModel& model, Align align) {
    return label(model.texts()("editor.tool",
                               model.tools().places_pieces() ? "place" : name_of(model.tools().tool)),
                 {.colour = theme::text, .align = align})
        .grow();
}

}

Element tool_column(const EditorHudModel& model) {
    using enum Brush;
    return column(
               Gap::none,
               {row(Gap::snug, history_buttons(model)), brush_caption(model, Align::centre),
                column(Gap::snug,
                       {row(Gap::snug, brush_buttons(model, std::array{open, mud, water})),
                        row(Gap::snug, brush_buttons(model, std::array{breakable, solid, player})),
                        row(Gap::snug,
                            {brush_buttons(model, std::array{piece}).front().width(column_button_width),
                             mission_button(model.texts()("editor.mission"))})}),
                tool_caption(model, Align::centre),
                column(Gap::snug,
                       {grid(3, Gap::snug, joined(drawing_buttons(model), whole_map_buttons())),
                        row(Gap::snug, {try_button(model), zoom_button(model).width(column_button_width)})})})
        .padded(Gap::medium, Gap::snug);
}

Element tool_block(const EditorHudModel& model) {
    return column(Gap::medium,
                  {row(Gap::small,
                       {brush_caption(model, Align::left).grow(4), tool_caption(model, Align::right).grow(3)})
                       .grow(),
                   row(Gap::small, joined(brush_buttons(model, every<Brush>()), {mission_button({})})),
                   row(Gap::small, joined(drawing_buttons(model), {zoom_button(model)})),
                   row(Gap::small, joined(joined(history_buttons(model), whole_map_buttons()),
                                          {try_button(model).grow(3)}))})
        .padded(Gap::snug);
}

}
