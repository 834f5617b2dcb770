#include "voxel_tanks/screens/battle/battle_screen.hpp"

#include "../common/screen_factories.hpp"
#include "../widgets/parts.hpp"
#include "battle_hud.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/game/battle/seats.hpp"

namespace vt::screens {
namespace {

constexpr int score_roll_ticks = 6;

}

void BattleScreen::open(bool waits_for_first_move) {
    begin();
    shown_score_ = state().score;
    if (waits_for_first_move) game().wait_for_first_move();
}

std::optional<int> BattleScreen::seat_without_gamepad() const {
    const bool has_seats = players_in(state()).size() > 1 && !game().is_driven_by_bot();
    return has_seats ? game::seat_without_gamepad(settings(), input()) : std::nullopt;
}

Transition BattleScreen::activate(ui::Action action) {
    return BattleActions::dispatch(action, [this](Pause) { return pause(); });
}

Transition BattleScreen::handle(const ui::Input& event) {
    const auto* key = std::get_if<ui::KeyPressed>(&event);
    if (key != nullptr && key->driving_intent != ui::Intent::fire &&
        (key->intent == ui::Intent::pause || key->intent == ui::Intent::back))
        return key->repeated ? Transition{} : pause();
    game().inputs().handle(event);
    return {};
}

void BattleScreen::play() {
    shown_score_ += (state().score - shown_score_ + score_roll_ticks - 1) / score_roll_ticks;
    game().tick();
}

ui::Widgets BattleScreen::widgets() const {
    ui::Widgets widgets = battle_hud(input().viewport, {services(), game(), shown_score_, best_before()});
    if (game().is_night()) dim_for_night(widgets);
    if (const auto stick = game().inputs().stick(); stick && !is_decided())
        add_touch_stick(widgets, services().sprites, {input().viewport, input().device}, *stick);
    return widgets;
}

scene::Camera BattleScreen::camera() const {
    return lay_out_field(input().viewport).camera;
}

void BattleScreen::draw_field(ui::DrawList& list, float between_ticks) {
    game().draw(list, camera(), between_ticks);
}

}
