#include "voxel_tanks/screens/game_screen.hpp"

#include "menus.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/screens/battle_screen.hpp"
#include "voxel_tanks/screens/defense_screen.hpp"

namespace vt::screens {
namespace {

Launch launch_like(const battle::Setup& setup) {
    return {.difficulty = setup.difficulty,
            .enemies = setup.enemies,
            .level = setup.first_level,
            .map = setup.custom_map,
            .players = setup.players};
}

Launch launch_like(const defense::Setup& setup) {
    return {.difficulty = setup.difficulty, .wave = setup.first_wave};
}

}

GameScreen::GameScreen(Context& context, Launch launch)
    : Screen(context), launch_(std::move(launch)), keeper_(context.profile) {}

GameScreen::GameScreen(Context& context, const replay::AnySave& resumed)
    : Screen(context),
      launch_(std::visit([](const auto& save) { return launch_like(save.recording.setup); }, resumed)),
      keeper_(context.profile, resumed),
      opens_paused_(true) {}

void GameScreen::begin() {
    if (!opens_paused_) signature().game = storage::GameId{context().entropy.next()};
    best_before_ = context().profile.scores().best_of(summary().table);
}

std::optional<Transition> GameScreen::intercept(const ui::Input& input) {
    const bool interrupts =
        std::holds_alternative<ui::FocusLost>(input) || std::holds_alternative<ui::GamepadPlugged>(input);
    return interrupts && !launch_.autoplay ? pause() : handle(input);
}

Transition GameScreen::tick() {
    if (keeper_.was_edited()) signature().edited = true;
    if (signature().edited && !std::exchange(told_of_edit_, true))
        context().announcement = {text("saves.edited"), ui::theme::accent};
    if (std::exchange(opens_paused_, false)) return pause();
    if (context().settings().game_speed < storage::full_game_speed) signature().slowed = true;
    play();
    decided_for_ = is_decided() ? decided_for_ + one_tick : Ticks::zero();
    if (decided_for_ == one_tick) keep_decision();
    if (decided_for_ < lingering_time()) return {};
    return {Transition::Kind::open, results_screen(context(), *this)};
}

Transition GameScreen::pause() {
    let_go();
    if (is_decided()) return {};
    keep_progress();
    return {Transition::Kind::open, pause_screen(context(), *this)};
}

replay::AnySave GameScreen::signed_save() {
    signature().name = launch_.autoplay ? "" : context().settings().name;
    signature().date = context().today();
    return save();
}

void GameScreen::keep_progress() {
    if (can_be_saved() && !ended_) keeper_.keep_progress(signed_save());
}

void GameScreen::keep_standing() {
    if (can_be_saved() && !ended_) keeper_.keep_standing(signed_save());
}

void GameScreen::keep_decision() {
    if (debrief().ending == Ending::won && !launch_.playtest)
        keep_standing();
    else
        end();
}

void GameScreen::end() {
    if (!std::exchange(ended_, true) && !launch_.playtest) keeper_.keep_ending(recording());
}

ScreenPointer game_screen(Context& context, Mode mode, const Launch& launch) {
    return one_for_each<Mode>(battle_screen, defense_screen)[index_of(mode)](context, launch);
}

Transition resume_game(Context& context, storage::GameId game) {
    const auto save = context.profile.saves().open(game);
    if (!save) return {};
    return {Transition::Kind::start_over,
            std::visit(Overloaded{[&](const replay::Save<replay::BattleMatch>& battle) -> ScreenPointer {
                                      return std::make_unique<BattleScreen>(context, battle);
                                  },
                                  [&](const replay::Save<replay::DefenseMatch>& defense) -> ScreenPointer {
                                      return std::make_unique<DefenseScreen>(context, defense);
                                  }},
                       *save)};
}

}
