#include "defense_hud.hpp"

namespace vt::screens {
namespace {

constexpr int pace_tools_width = 152;
constexpr int roomy_message_height = 56;
constexpr int column_message_height = 32;
constexpr int block_message_height = 20;
constexpr int block_card_height = 78;
constexpr int side_width = 170;
constexpr int room_for_key_caps = 4;
constexpr float most_side_shrinking = 1.2F;

ui::Canvas with_room_around(const ui::Canvas& side, const ui::Viewport& viewport) {
    const float shrinking = std::clamp(side.scale() / viewport.pixels_per_point, 1.0F, most_side_shrinking);
    const auto [width, height] = side.design();
    const int margin = shrinking < most_side_shrinking ? 0 : units(Gap::snug);
    return {side.place(Rect{0, 0, width, height}.inset(0, margin)),
            {floored(real(width) * shrinking), floored(real(height - 2 * margin) * shrinking)}};
}

Element side_column(const Elements& panels) {
    return column(Gap::snug,
                  joined(joined({spacer().height(room_for_key_caps)}, panels), {spacer().height(0)}))
        .padded(Gap::small, Gap::none)
        .width(side_width);
}

Element brief_message(const DefenseHudModel& model, int height) {
    const auto message = model.game.message();
    if (!message) return {};
    return panel(centred(message->text, TextSize::small, theme::text).padded(Gap::small, Gap::none),
                 {.edge = message->colour})
        .height(height);
}

Element status_of(const DefenseHudModel& model, Shape shape) {
    return defense_status(model.readout(),
                          {shape, model.game.announces_boss(), model.game.controls().inspected_attacker(),
                           model.until_learnt(ui::Intent::next, model.controls().inspect_shortcut())});
}

Element status_side(const DefenseHudModel& model) {
    const auto message = model.game.message();
    return side_column({status_of(model, Shape::tall), spacer(),
                        message ? message_panel(*message).height(roomy_message_height) : Element{}});
}

Element tool_side(const DefenseHudModel& model, const Element& message) {
    return side_column({pace_tools(model), message, spacer(), selection_card(model, Shape::tall),
                        grid(2, Gap::snug, tower_offers(model)), wave_tools(model)});
}

Element tool_foot(const DefenseHudModel& model) {
    return column(Gap::tiny,
                  {spacer(), brief_message(model, block_message_height),
                   layers({spacer(), selection_card(model, Shape::wide)}).height(block_card_height),
                   row(Gap::snug, tower_offers(model)),
                   row(Gap::snug, {pace_tools(model).width(pace_tools_width), wave_tools(model)})
                       .padded(Gap::none, Gap::tiny)})
        .padded(Gap::small, Gap::none);
}

}

ui::Widgets defense_hud(const DefenseHudModel& model, const ui::Viewport& viewport) {
    const ToolLayout layout = lay_out_tools(viewport);
    ui::Widgets widgets;
    if (layout.arrangement == ToolArrangement::column_with_status_column) {
        lay_out(widgets, with_room_around(layout.status, viewport),
                row(Gap::none, {status_side(model), spacer()}));
        lay_out(widgets, with_room_around(layout.tools, viewport),
                row(Gap::none, {spacer(), tool_side(model, {})}));
        return widgets;
    }
    lay_out(widgets, layout.status, status_of(model, Shape::wide).padded(Gap::tiny));
    lay_out(widgets, layout.tools,
            layout.arrangement == ToolArrangement::block_with_status_bar
                ? tool_foot(model)
                : tool_side(model, brief_message(model, column_message_height)));
    return widgets;
}

}
