#include "build_input.hpp"

namespace vt::screens {
namespace {

using ui::Intent;

std::optional<defense::OfferSlot> offer_at(const ui::Widgets& shown, Pixel at) {
    const ui::Widget* under = button_at(shown, at);
    if (under == nullptr) return std::nullopt;
    const auto picked = under->button()->action.as<PickOffer>();
    return picked ? std::optional{picked->slot} : std::nullopt;
}

}

std::optional<ui::Action> build_shortcut(Intent intent) {
    switch (intent) {
        case Intent::fire: return StartWave{};
        case Intent::aim: return NextAim{};
        case Intent::sell: return SellTower{};
        case Intent::undo:
        case Intent::erase: return Undo{};
        case Intent::speed: return NextSpeed{};
        case Intent::pause: return Pause{};
        default: return std::nullopt;
    }
}

void press_build_key(game::DefenseControls& controls, const defense::State& state,
                     const ui::KeyPressed& key) {
    if (const auto direction = direction_of(key.intent)) controls.move_cursor(*direction);
    if (key.repeated) return;
    if (key.intent == Intent::next) controls.inspect_next_attacker();
    if (key.intent == Intent::previous_tool) controls.browse_offers(-1);
    if (key.intent == Intent::next_tool) controls.browse_offers(1);
    if (key.intent != Intent::confirm) return;
    const bool clears = !controls.is_holding() && state.build_state.pad(controls.cursor()).buried;
    controls.use_cursor();
    if (clears) controls.clear_rubble();
}

void point_to_build(game::DefenseControls& controls, const DefenseReadout& readout, const ui::Widgets& shown,
                    const ui::Pointer& pointer, const ui::Viewport& viewport) {
    if (const auto group = previewed_group_at(readout, shown, pointer.at))
        return controls.inspect_attacker(group == controls.inspected_attacker() ? std::nullopt : group);
    controls.point(pointer, lay_out_tools(viewport).camera, {viewport, pointer.device},
                   offer_at(shown, pointer.at));
}

void use_build_button(game::DefenseControls& controls, ui::Action action) {
    ActionSet<StartWave, Undo, NextAim, SellTower, MoveTower, ClearRubble>::dispatch(
        action, [&](StartWave) { controls.issue(defense::StartWave{}); },
        [&](Undo) { controls.issue(defense::Undo{}); }, [&](NextAim) { controls.change_aim(); },
        [&](SellTower) { controls.sell(); }, [&](MoveTower) { controls.toggle_lift(); },
        [&](ClearRubble) { controls.clear_rubble(); });
}

}
