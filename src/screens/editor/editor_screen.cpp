#include "voxel_tanks/screens/editor/editor_screen.hpp"

#include "../common/screen_factories.hpp"
#include "../maps/new_map.hpp"
#include "field_marks.hpp"
#include "panels.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::screens::map_editor {
namespace {

void add_focus_ring(ui::Widgets& widgets, ui::WidgetId id) {
    const ui::Widget focused = *find_button(widgets, id);

    ui::DrawList frame;
    ui::draw_focus_ring(frame, focused.box, focused.line);
    for (const ui::Drawing& side : frame) widgets.emplace_back(focused.box, focused.line, side);
}

}

EditorScreen::EditorScreen(Context& context, profile::NamedMap opened, OnKept on_kept)
    : Screen(context),
      kept_(std::move(opened)),
      on_kept_(std::move(on_kept)),
      document_(kept_.map),
      view_(context, kept_.map),
      swatches_(swatches_of(context.sprites, view_.landscape())) {}

ui::Widgets EditorScreen::widgets() const {
    const ToolLayout layout = lay_out_tools(context().viewport);
    const HudModel model{context(), document_,  view_.check(),
                         swatches_, kept_.name, in_panel_ ? focused_button() : explained_};
    ui::Widgets widgets{tool_tray(layout)};
    Form status(widgets, layout.status);
    Form tools(widgets, layout.tools);
    (layout.arrangement == ToolArrangement::column_with_status_column ? add_status_column : add_status_bar)(
        status, model);
    (layout.arrangement == ToolArrangement::block_with_status_bar ? add_tool_block : add_tool_column)(tools,
                                                                                                      model);
    if (const auto focused = focused_button()) add_focus_ring(widgets, *focused);
    return widgets;
}

void EditorScreen::draw_scenery(ui::DrawList& list, float) {
    const scene::Camera camera = lay_out_tools(context().viewport).camera;
    view_.show(document_.preview());
    list.emplace_back(ui::Clip{camera.view});
    view_.draw_ground(list, camera);
    draw_grid(list, camera);
    view_.draw_walls_and_tanks(list, camera);
    draw_mirror_axes(list, camera, document_.tools().mirror);
    if (document_.stroke() || (context().device != ui::Device::touch && !in_panel_))
        draw_cursor(list, camera, document_);
    if (document_.stroke()) draw_stroke_size(list, camera, *document_.stroke());
    view_.draw_surroundings(list, camera);
}

Transition EditorScreen::activate(ui::WidgetId id) {
    controls_.release_all();
    explained_ =
        id.name == "undo" || id.name == "redo" || id.name == "play" ? std::nullopt : std::optional{id};
    if (id.name == "undo") document_.undo();
    if (id.name == "redo") document_.redo();
    if (id.name == "generate") document_.replace_with(random_map(context()));
    if (id.name == "clear") document_.replace_with({});
    change_tools(id);
    keep_work();
    if (id.name == "play") return play();
    return id.name == "back" ? back() : Transition{};
}

void EditorScreen::leave() {
    controls_.release_all();
    keep_work();
}

void EditorScreen::change_tools(ui::WidgetId id) {
    editor::ToolSettings tools = document_.tools();
    if (id.name == "brush") tools.brush = every<editor::Brush>()[id.index];
    if (id.name == "tool") tools.tool = every<editor::Tool>()[id.index];
    if (id.name == "tool" && tools.places_starts()) tools.brush = editor::ToolSettings{}.brush;
    if (id.name == "mirror") tools.mirror = stepped(tools.mirror, 1);
    if (id.name == "width") tools.wide = !tools.wide;
    document_.select_tools(tools);
}

Transition EditorScreen::play() {
    view_.show(document_.map());
    if (!view_.check().is_playable()) return {};
    return {Transition::Kind::open, playtest_screen(context(), document_.map())};
}

void EditorScreen::keep_work() {
    if (document_.map() == kept_.map) return;
    kept_ = {context().maps.keep(kept_, document_.map()), document_.map()};
    on_kept_(kept_.name);
}

}
