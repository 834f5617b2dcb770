#include "voxel_tanks/screens/editor/editor_screen.hpp"

#include "../menus.hpp"
#include "field_marks.hpp"
#include "panels.hpp"
#include "verdict.hpp"
#include "voxel_tanks/screens/defense_layout.hpp"

namespace vt::screens::editor {
namespace {

void add_focus_ring(ui::Widgets& widgets, ui::WidgetId id) {
    const ui::Widget focused = *find_button(widgets, id);
    const int ring = focused.line + 1;
    ui::DrawList frame;
    ui::draw_frame(frame, focused.box.inset(-focused.line - ring), ring, white);
    for (const ui::Drawing& side : frame) widgets.emplace_back(focused.box, focused.line, side);
}

}

EditorScreen::EditorScreen(Context& context, storage::NamedMap opened, OnKept on_kept)
    : Screen(context),
      kept_(std::move(opened)),
      on_kept_(std::move(on_kept)),
      easel_(kept_.map),
      review_(review_for_playtest(context, kept_.map)),
      field_(context.sprites, scene::Land::meadow, {kept_.map.terrain}, 0),
      swatches_(swatches_of(context.sprites, field_.landscape())) {}

ui::Widgets EditorScreen::widgets() const {
    const DefenseLayout layout = lay_out_defense(context().viewport);
    const Readout readout{context(), easel_,     review_,
                          swatches_, kept_.name, in_panel_ ? focused_button() : explained_};
    ui::Widgets widgets;
    const Rect tray =
        layout.tools.place({2, 0, layout.tools.design().width - 4, layout.tools.design().height});
    widgets.emplace_back(tray, 1, ui::Fill{tray, faded(theme::shadow, 0.8F)});
    Form status(widgets, layout.status);
    Form tools(widgets, layout.tools);
    (layout.toolbox == Toolbox::column_with_status_column ? add_status_column : add_status_bar)(status,
                                                                                                readout);
    (layout.toolbox == Toolbox::block_with_status_bar ? add_tool_block : add_tool_column)(tools, readout);
    if (const auto focused = focused_button()) add_focus_ring(widgets, *focused);
    return widgets;
}

void EditorScreen::draw_scenery(ui::DrawList& list, float) {
    review_preview();
    field_.show({review_.map.terrain});
    const scene::Camera camera = lay_out_defense(context().viewport).camera;
    scene::Stage stage(list, camera);
    list.emplace_back(ui::Clip{camera.view});
    field_.draw_ground(stage, 0);
    draw_grid(list, camera);
    draw_cut_off_ground(list, camera, review_);
    draw_added_starts(stage, context(), review_);
    field_.stand_walls(stage);
    stand_starts(stage, context(), review_);
    stage.draw_standing();
    draw_mirror_axes(list, camera, easel_.kit().mirror);
    draw_start_warnings(list, camera, review_);
    if (easel_.stroke() || (context().device != ui::Device::touch && !in_panel_))
        draw_cursor(list, camera, easel_);
    if (easel_.stroke()) draw_stroke_size(stage, *easel_.stroke());
    field_.draw_outskirts(list, context().viewport.whole(), camera);
}

Transition EditorScreen::activate(ui::WidgetId id) {
    controls_.let_go();
    explained_ =
        id.name == "undo" || id.name == "redo" || id.name == "play" ? std::nullopt : std::optional{id};
    if (id.name == "undo") easel_.undo();
    if (id.name == "redo") easel_.redo();
    if (id.name == "generate") easel_.replace_with(battle::generate_map(context().entropy.next(), 1));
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
    review_preview();
    if (!review_.is_playable()) return {};
    return {Transition::Kind::open, playtest_screen(context(), easel_.map())};
}

void EditorScreen::keep_work() {
    if (easel_.map() == kept_.map) return;
    kept_ = {context().maps.keep(kept_, easel_.map()), easel_.map()};
    on_kept_(kept_.name);
}

void EditorScreen::review_preview() {
    const battle::Map preview = easel_.preview();
    if (preview != review_.map) review_ = review_for_playtest(context(), preview);
}

}
