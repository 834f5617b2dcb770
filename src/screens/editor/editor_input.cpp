#include "../widgets/parts.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"
#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::screens {

using ui::Intent;

std::optional<Transition> EditorScreen::intercept(const ui::Input& input) {
    Transition transition;
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) point(*pointer);
    if (const auto* key = std::get_if<ui::KeyPressed>(&input)) transition = press(*key);
    if (const auto* key = std::get_if<ui::KeyReleased>(&input)) controls_.release(key->key);
    if (const auto* wheel = std::get_if<ui::WheelTurned>(&input)) turn_wheel(wheel->notches_down);
    if (const auto* drag = std::get_if<ui::Panned>(&input)) zoom_.pan(drag->by, whole_field());
    if (std::holds_alternative<ui::FocusLost>(input)) release_all();
    if (document_.stroke()) explained_.reset();
    save_changes();
    return transition;
}

void EditorScreen::point(const ui::Pointer& pointer) {
    in_panel_ = false;
    if (pinch_.takes(pointer, whole_field())) return drop_stroke();
    controls_.point(pointer, camera());
    if (pointer.device != ui::Device::mouse) return;
    mouse_at_ = pointer.at;
    const ui::Widgets shown = widgets();
    const ui::Widget* hovered = button_at(shown, pointer.at);
    explained_ = hovered == nullptr ? std::nullopt : std::optional{hovered->button()->action};
}

void EditorScreen::turn_wheel(int notches_down) {
    const scene::Camera whole = whole_field();
    const int level = zoom_.level() + (notches_down < 0 ? 1 : -1);
    zoom_.zoom_around(level, mouse_at_ && whole.view.holds(*mouse_at_) ? *mouse_at_ : whole.view.centre(),
                      whole);
}

void EditorScreen::zoom_on_cursor(int level) {
    zoom_.centre_on(level, document_.cursor(), whole_field());
}

void EditorScreen::release_all() {
    controls_.release_all();
    pinch_.release_all();
}

void EditorScreen::drop_stroke() {
    document_.cancel_stroke();
    controls_.release_all();
}

Transition EditorScreen::press(const ui::KeyPressed& key) {
    if (key.intent == Intent::back) return key.repeated ? Transition{} : step_back();
    if (const auto shortcut = shortcut_for(key)) {
        outputs().play(sound::Effect::move_focus);
        return activate(*shortcut);
    }
    if (key.intent == Intent::zoom_in) zoom_on_cursor(zoom_.level() + 1);
    if (key.intent == Intent::zoom_out) zoom_on_cursor(zoom_.level() - 1);
    if (in_panel_) return press_in_panel(key);
    if (!controls_.is_pointing()) press_on_field(key);
    return {};
}

Transition EditorScreen::press_in_panel(const ui::KeyPressed& key) {
    const ui::Response response = panel_.press(widgets(), key);
    if (response.activated || response.focus_moved)
        outputs().play(response.activated ? sound::Effect::press : sound::Effect::move_focus);
    else if (direction_of(key.intent) == opposite(way_to_panel()))
        in_panel_ = false;
    Transition transition = response.activated ? activate(*response.activated) : Transition{};
    explained_.reset();
    return transition;
}

void EditorScreen::press_on_field(const ui::KeyPressed& key) {
    if (const auto direction = direction_of(key.intent)) {
        const Tile before = document_.cursor();
        document_.move_to(moved(before, *direction));
        zoom_.reveal(document_.cursor());
        if (document_.cursor() == before && direction == way_to_panel() && !key.repeated) enter_panel();
    }
    if (key.repeated) return;
    if (key.intent == Intent::next) enter_panel();
    if (key.intent == Intent::fire || key.intent == Intent::confirm)
        controls_.press(key.key, document_.tools());
    if (key.intent == Intent::sell || key.intent == Intent::erase)
        controls_.press(key.key, document_.tools().eraser());
}

std::optional<ui::Action> EditorScreen::shortcut_for(const ui::KeyPressed& key) const {
    const editor::ToolSettings& tools = document_.tools();

    if (key.intent == Intent::undo) return Undo{};
    if (key.intent == Intent::redo || key.intent == Intent::automatic) return Redo{};
    if (key.repeated) return std::nullopt;
    if (const auto slot = slot_of(key.intent))
        return ChooseBrush{stepped(editor::Brush::mud, static_cast<int>(*slot))};
    if (key.intent == Intent::fire && device_of(key.source) == ui::Device::gamepad) return NextZoom{};
    switch (key.intent) {
        case Intent::mission: return OpenMissionDialog{};
        case Intent::previous_tool: return ChooseBrush{stepped(tools.brush, -1)};
        case Intent::next_tool: return ChooseBrush{stepped(tools.brush, 1)};
        case Intent::twin: return ChooseTool{stepped(tools.tool, 1)};
        case Intent::aim: return NextMirror{};
        case Intent::speed: return ToggleBrushWidth{};
        case Intent::pause: return TryMap{};
        default: return std::nullopt;
    }
}

Transition EditorScreen::step_back() {
    outputs().play(sound::Effect::back);
    if (!document_.stroke()) return std::exchange(in_panel_, false) ? Transition{} : back();
    drop_stroke();
    return {};
}

void EditorScreen::enter_panel() {
    if (document_.stroke()) return;
    in_panel_ = true;
    outputs().play(sound::Effect::move_focus);
}

Direction EditorScreen::way_to_panel() const {
    return lay_out_tools(input().viewport).arrangement == ToolArrangement::block_with_status_bar
               ? Direction::down
               : Direction::right;
}

}
