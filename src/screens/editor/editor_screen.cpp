#include "voxel_tanks/screens/editor/editor_screen.hpp"

#include "../menus.hpp"
#include "field_marks.hpp"
#include "new_map.hpp"
#include "panels.hpp"
#include "voxel_tanks/screens/workbench_layout.hpp"

namespace vt::screens::editor {
namespace {

void add_focus_ring(ui::Widgets& widgets, ui::WidgetId id) {
    const ui::Widget focused = *find_button(widgets, id);

    ui::DrawList frame;
    ui::draw_focus_ring(frame, focused.box, focused.line);
    for (const ui::Drawing& side : frame) widgets.emplace_back(focused.box, focused.line, side);
}

}

EditorScreen::EditorScreen(Context& context, storage::NamedMap opened, OnKept on_kept)
    : Screen(context),
      kept_(std::move(opened)),
      on_kept_(std::move(on_kept)),
      easel_(kept_.map),
      diorama_(context, kept_.map),
      swatches_(swatches_of(context.sprites, diorama_.landscape())) {}

ui::Widgets EditorScreen::widgets() const {
    const WorkbenchLayout layout = lay_out_workbench(context().viewport);
    const Readout readout{context(), easel_,     diorama_.review(),
                          swatches_, kept_.name, in_panel_ ? focused_button() : explained_};
    ui::Widgets widgets{tool_tray(layout)};
    Form status(widgets, layout.status);
    Form tools(widgets, layout.tools);
    (layout.toolbox == Toolbox::column_with_status_column ? add_status_column : add_status_bar)(status,
                                                                                                readout);
    (layout.toolbox == Toolbox::block_with_status_bar ? add_tool_block : add_tool_column)(tools, readout);
    if (const auto focused = focused_button()) add_focus_ring(widgets, *focused);
    return widgets;
}

void EditorScreen::draw_scenery(ui::DrawList& list, float) {
    const scene::Camera camera = lay_out_workbench(context().viewport).camera;
    diorama_.show(easel_.preview());
    list.emplace_back(ui::Clip{camera.view});
    diorama_.draw_ground(list, camera);
    draw_grid(list, camera);
    diorama_.draw_what_stands(list, camera);
    draw_mirror_axes(list, camera, easel_.kit().mirror);
    if (easel_.stroke() || (context().device != ui::Device::touch && !in_panel_))
        draw_cursor(list, camera, easel_);
    if (easel_.stroke()) draw_stroke_size(list, camera, *easel_.stroke());
    diorama_.draw_outskirts(list, camera);
}

Transition EditorScreen::activate(ui::WidgetId id) {
    controls_.let_go();
    explained_ =
        id.name == "undo" || id.name == "redo" || id.name == "play" ? std::nullopt : std::optional{id};
    if (id.name == "undo") easel_.undo();
    if (id.name == "redo") easel_.redo();
    if (id.name == "generate") easel_.replace_with(random_map(context()));
    if (id.name == "clear") easel_.replace_with({});
    change_kit(id);
    keep_work();
    if (id.name == "play") return play();
    return id.name == "back" ? back() : Transition{};
}

void EditorScreen::leave() {
    controls_.let_go();
    keep_work();
}

void EditorScreen::change_kit(ui::WidgetId id) {
    Kit kit = easel_.kit();
    if (id.name == "brush") kit.brush = every<Brush>()[id.index];
    if (id.name == "tool") kit.tool = every<Tool>()[id.index];
    if (id.name == "tool" && kit.places_starts()) kit.brush = Kit{}.brush;
    if (id.name == "mirror") kit.mirror = stepped(kit.mirror, 1);
    if (id.name == "width") kit.wide = !kit.wide;
    easel_.take_up(kit);
}

Transition EditorScreen::play() {
    diorama_.show(easel_.map());
    if (!diorama_.review().is_playable()) return {};
    return {Transition::Kind::open, playtest_screen(context(), easel_.map())};
}

void EditorScreen::keep_work() {
    if (easel_.map() == kept_.map) return;
    kept_ = {context().maps.keep(kept_, easel_.map()), easel_.map()};
    on_kept_(kept_.name);
}

}
