#include "voxel_tanks/screens/editor/editor_screen.hpp"

#include "../common/screen_factories.hpp"
#include "../maps/new_map.hpp"
#include "field_marks.hpp"
#include "panels.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::screens {
namespace {

void add_focus_ring(ui::Widgets& widgets, ui::Action action) {
    const ui::Widget focused = *find_button(widgets, action);

    ui::DrawList frame;
    ui::draw_focus_ring(frame, focused.box, focused.line);
    for (const ui::Drawing& side : frame) widgets.emplace_back(focused.box, focused.line, side);
}

}

EditorScreen::EditorScreen(Context& context, profile::NamedMap opened, OnSaved on_saved)
    : Screen(context),
      saved_(std::move(opened)),
      on_saved_(std::move(on_saved)),
      document_(saved_.map),
      view_(context, saved_.map),
      swatches_(editor::swatches_of(view_.landscape())) {}

ui::Widgets EditorScreen::widgets() const {
    const ToolLayout layout = lay_out_tools(input().viewport);
    const EditorHudModel model{services(),
                               input().device,
                               document_,
                               view_.check(),
                               swatches_,
                               saved_.name,
                               in_panel_ ? focused_button() : explained_};
    ui::Widgets widgets = tool_tray(layout);
    lay_out(widgets, layout.status,
            layout.arrangement == ToolArrangement::column_with_status_column ? status_column(model)
                                                                             : status_bar(model));
    lay_out(widgets, layout.tools,
            layout.arrangement == ToolArrangement::block_with_status_bar ? tool_block(model)
                                                                         : tool_column(model));
    if (const auto focused = focused_button()) add_focus_ring(widgets, *focused);
    return widgets;
}

void EditorScreen::draw_scenery(ui::DrawList& list, float) {
    const scene::Camera camera = lay_out_tools(input().viewport).camera;
    view_.show(document_.preview());
    view_.draw_ground(list, camera, input().viewport.whole());
    draw_grid(list, camera);
    view_.draw_walls_and_tanks(list, camera);
    draw_mirror_axes(list, camera, document_.tools().mirror);
    if (document_.stroke() || (input().device != ui::Device::touch && !in_panel_))
        draw_cursor(list, camera, document_);
    if (document_.stroke()) draw_stroke_size(list, camera, *document_.stroke());
}

template <class Change>
void EditorScreen::change_tools(Change change) {
    editor::ToolSettings tools = document_.tools();
    change(tools);
    document_.select_tools(tools);
}

Transition EditorScreen::activate(ui::Action action) {
    using editor::ToolSettings;
    controls_.release_all();
    explained_ =
        action == Undo{} || action == Redo{} || action == TryMap{} ? std::nullopt : std::optional{action};
    Transition transition = EditorActions::dispatch(
        action, [&](Back) { return back(); }, [&](TryMap) { return play(); }, [&](Undo) { document_.undo(); },
        [&](Redo) { document_.redo(); }, [&](GenerateMap) { document_.replace_with(random_map(context())); },
        [&](ClearMap) { document_.replace_with({}); },
        [&](ChooseBrush chosen) { change_tools([&](ToolSettings& tools) { tools.brush = chosen.brush; }); },
        [&](ChooseTool chosen) { change_tools([&](ToolSettings& tools) { tools.draw_with(chosen.tool); }); },
        [&](NextMirror) {
            change_tools([](ToolSettings& tools) { tools.mirror = stepped(tools.mirror, 1); });
        },
        [&](ToggleBrushWidth) { change_tools([](ToolSettings& tools) { tools.wide = !tools.wide; }); });
    save_changes();
    return transition;
}

void EditorScreen::leave() {
    controls_.release_all();
    save_changes();
}

Transition EditorScreen::play() {
    view_.show(document_.map());
    if (!view_.check().is_playable()) return {};
    return {Transition::Kind::open, playtest_screen(context(), document_.map())};
}

void EditorScreen::save_changes() {
    if (document_.map() == saved_.map) return;
    saved_.map = document_.map();
    const auto show_name = lifetime_.guard([this](const std::string& saved_as) { saved_.name = saved_as; });
    services().maps.save(on_disk_, saved_.map,
                         [show_name, on_saved = on_saved_](const std::string& saved_as) {
                             show_name(saved_as);
                             on_saved(saved_as);
                         });
}

}
