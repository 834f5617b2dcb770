#include "voxel_tanks/screens/editor/editor_screen.hpp"

#include "../common/screen_factories.hpp"
#include "../maps/new_map.hpp"
#include "field_marks.hpp"
#include "mission_dialog.hpp"
#include "panels.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/editor/goal_draft.hpp"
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
    const EditorHudModel model{
        services(), input().device, document_,     view_.check(),
        swatches_,  saved_.name,    zoom_.level(), in_panel_ ? focused_button() : explained_};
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

scene::Camera EditorScreen::whole_field() const {
    return lay_out_tools(input().viewport).camera;
}

void EditorScreen::show(const battle::Map& map) {
    const Biome shown = view_.landscape().biome;
    view_.show(map);
    if (view_.landscape().biome != shown) swatches_ = editor::swatches_of(view_.landscape());
}

void EditorScreen::draw_scenery(ui::DrawList& list, float) {
    const scene::Camera whole = whole_field();
    show(document_.preview());
    if (zoom_.level() == 1) {
        view_.draw_ground(list, whole, input().viewport.whole());
        return draw_field(list);
    }
    view_.draw_surroundings(list, whole, input().viewport.whole());
    draw_close_up_frame(list, whole);
    list.emplace_back(ui::Clip{whole.view});
    view_.draw_ground_close_up(list, camera());
    draw_field(list);
    draw_scroll_bars(list, camera());
    list.emplace_back(ui::Clip{});
}

void EditorScreen::draw_field(ui::DrawList& list) const {
    const scene::Camera camera = this->camera();
    draw_grid(list, camera, view_.landscape().biome);
    view_.draw_walls_and_pieces(list, camera);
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
    release_all();
    explained_ = action == Undo{} || action == Redo{} || action == TryMap{} || action == OpenMissionDialog{}
                     ? std::nullopt
                     : std::optional{action};
    Transition transition = EditorActions::dispatch(
        action, [&](Back) { return back(); }, [&](TryMap) { return play(); }, [&](Undo) { document_.undo(); },
        [&](Redo) { document_.redo(); },
        [&](GenerateMap) {
            document_.replace_with(editor::with_goal_of(document_.map(), random_map(context())));
        },
        [&](ClearMap) { document_.replace_with(editor::with_goal_of(document_.map(), {})); },
        [&](OpenMissionDialog) { return open_mission_dialog(); },
        [&](NextZoom) { zoom_on_cursor(zoom_.level() % editor::closest_zoom + 1); },
        [&](ChooseBrush chosen) { change_tools([&](ToolSettings& tools) { tools.brush = chosen.brush; }); },
        [&](ChooseTool chosen) { change_tools([&](ToolSettings& tools) { tools.draw_with(chosen.tool); }); },
        [&](NextMirror) {
            change_tools([](ToolSettings& tools) { tools.mirror = stepped(tools.mirror, 1); });
        },
        [&](ToggleBrushWidth) { change_tools([](ToolSettings& tools) { tools.wide = !tools.wide; }); });
    save_changes();
    return transition;
}

Transition EditorScreen::open_mission_dialog() {
    in_panel_ = false;
    return {Transition::Kind::open, mission_dialog(context(), document_)};
}

std::string EditorScreen::text_to_copy() const {
    return battle::map_code(document_.map());
}

void EditorScreen::on_return() {
    save_changes();
}

void EditorScreen::leave() {
    release_all();
    save_changes();
}

Transition EditorScreen::play() {
    show(document_.map());
    if (!view_.check().is_playable()) return {};
    return {Transition::Kind::open, playtest_screen(context(), document_.map())};
}

void EditorScreen::save_changes() {
    if (document_.map() == saved_.map) return;
    saved_.map = document_.map();
    show(saved_.map);
    const auto show_name = lifetime_.guard([this](const std::string& saved_as) { saved_.name = saved_as; });
    services().maps.save(on_disk_, saved_.map,
                         [show_name, on_saved = on_saved_](const std::string& saved_as) {
                             show_name(saved_as);
                             on_saved(saved_as);
                         });
}

}
