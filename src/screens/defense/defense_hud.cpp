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

Element side_column(const Elements& parts) {
    return column(Gap::snug,
                  joined(joined({spacer().height(room_for_key_caps)}, parts), {spacer().height(0)}))
        .padded(Gap::small, Gap::none)
        .width(side_width);
}

Element brief_message(const DefensePanels& panels, int height) {
    const std::optional<Message>& message = panels.message;
    if (!message) return {};
    return panel(centred(message->text, TextSize::small, theme::text).padded(Gap::small, Gap::none),
                 {.edge = message->colour})
        .height(height);
}

Element status_side(const DefensePanels& panels) {
    const std::optional<Message>& message = panels.message;
    return side_column({panels.status(Shape::tall), spacer(),
                        message ? message_panel(*message).height(roomy_message_height) : Element{}});
}

Element tool_side(const DefensePanels& panels, const Element& message) {
    return side_column({panels.pace, message, spacer(), panels.card(Shape::tall),
                        only_if(!panels.offers.empty(), grid(2, Gap::snug, panels.offers)), panels.wave});
}

Element tool_foot(const DefensePanels& panels) {
    return column(Gap::tiny, {spacer(), brief_message(panels, block_message_height),
                              layers({spacer(), panels.card(Shape::wide)}).height(block_card_height),
                              only_if(!panels.offers.empty(), row(Gap::snug, panels.offers)),
                              row(Gap::snug, {panels.pace.width(pace_tools_width),
                                              panels.wave.is_absent() ? spacer() : panels.wave})
                                  .padded(Gap::none, Gap::tiny)})
        .padded(Gap::small, Gap::none);
}

}

WavePanelLook wave_panel_look(const DefenseHudModel& model, Shape shape, bool announces_boss) {
    return {shape, announces_boss, model.placing.inspected_attacker(), model.controls().inspect_shortcut()};
}

ui::Widgets defense_hud(const DefensePanels& panels, const ui::Viewport& viewport) {
    const ToolLayout layout = lay_out_tools(viewport);
    ui::Widgets widgets;
    if (layout.arrangement == ToolArrangement::column_with_status_column) {
        lay_out(widgets, with_room_around(layout.status, viewport),
                row(Gap::none, {status_side(panels), spacer()}));
        lay_out(widgets, with_room_around(layout.tools, viewport),
                row(Gap::none, {spacer(), tool_side(panels, {})}));
        return widgets;
    }
    lay_out(widgets, layout.status, panels.status(Shape::wide).padded(Gap::tiny));
    lay_out(widgets, layout.tools,
            layout.arrangement == ToolArrangement::block_with_status_bar
                ? tool_foot(panels)
                : tool_side(panels, brief_message(panels, column_message_height)));
    return widgets;
}

}
