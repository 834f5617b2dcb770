#include "voxel_tanks/screens/battle/battle_screen.hpp"

#include "../common/screen_factories.hpp"
#include "battle_hud.hpp"
#include "battle_results.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/game/seats.hpp"

namespace vt::screens {
namespace {

constexpr Ticks victory_results_delay = ticks(1400ms);
constexpr Ticks defeat_results_delay = ticks(2200ms);
constexpr int score_roll_ticks = 6;

}

BattleScreen::BattleScreen(Context& context, const game::GameOptions& options)
    : GameScreen(context, options),
      game_(services(), input(), outputs(), new_battle(options, services(), outputs())) {
    begin();
    if (options.is_for_newcomer(settings())) game_.wait_for_first_move();
}

BattleScreen::BattleScreen(Context& context, const replay::Save<replay::BattleMatch>& resumed)
    : GameScreen(context, resumed),
      game_(services(), input(), outputs(), replay::BattleSession(resumed)),
      shown_score_(state().score) {
    begin();
    if (options().is_for_newcomer(settings())) game_.wait_for_first_move();
}

std::optional<int> BattleScreen::seat_without_gamepad() const {
    const bool has_seats = game_.session().setup().players > 1 && !game_.session().driven_by_bot();
    return has_seats ? game::seat_without_gamepad(settings(), input()) : std::nullopt;
}

void BattleScreen::next_level() {
    game_.next_level();
    save_progress();
}

Transition BattleScreen::activate(ui::Action action) {
    return BattleActions::dispatch(action, [this](Pause) { return pause(); });
}

Transition BattleScreen::handle(const ui::Input& event) {
    const auto* key = std::get_if<ui::KeyPressed>(&event);
    if (key != nullptr && key->driving_intent != ui::Intent::fire &&
        (key->intent == ui::Intent::pause || key->intent == ui::Intent::back))
        return key->repeated ? Transition{} : pause();
    game_.inputs().handle(event);
    return {};
}

void BattleScreen::play() {
    shown_score_ += (state().score - shown_score_ + score_roll_ticks - 1) / score_roll_ticks;
    game_.tick();
}

Ticks BattleScreen::results_delay() const {
    return is_won(state().outcome) ? victory_results_delay : defeat_results_delay;
}

Results BattleScreen::results() const {
    return results_of(game_.session());
}

ui::Widgets BattleScreen::widgets() const {
    ui::Widgets widgets = battle_hud(input().viewport, {services(), game_, shown_score_, best_before()});
    if (const auto stick = game_.inputs().stick(); stick && !is_decided())
        add_touch_stick(widgets, services().sprites, {input().viewport, input().device}, *stick);
    return widgets;
}

scene::Camera BattleScreen::camera() const {
    return lay_out_field(input().viewport).camera;
}

void BattleScreen::draw_field(ui::DrawList& list, float between_ticks) {
    game_.draw(list, camera(), between_ticks);
}

ScreenPointer battle_screen(Context& context, const game::GameOptions& options) {
    game::GameOptions settled = options;
    settled.difficulty = options.difficulty_by(context.services.settings());
    settled.enemies = options.enemies_by(context.services.settings());
    return std::make_unique<BattleScreen>(context, settled);
}

ScreenPointer playtest_screen(Context& context, battle::Map map) {
    const profile::Settings& settings = context.services.settings();
    const int enemies = editor::enemies_in_playtest(map, context.next_game.enemies_by(settings));
    return battle_screen(context, {.difficulty = context.next_game.difficulty_by(settings),
                                   .enemies = enemies,
                                   .map = std::move(map),
                                   .playtest = true});
}

}
