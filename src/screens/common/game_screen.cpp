#include "voxel_tanks/screens/common/game_screen.hpp"

#include "screen_factories.hpp"

namespace vt::screens {
namespace {

game::GameOptions options_like(const battle::Setup& setup) {
    return {.difficulty = setup.difficulty,
            .enemies = setup.enemies,
            .level = setup.first_level,
            .map = setup.custom_map,
            .players = setup.players,
            .from_menus = true};
}

game::GameOptions options_like(const battle::MissionSetup& setup) {
    return {.map = setup.custom_map, .players = setup.players, .mission = setup.number};
}

game::GameOptions options_like(const battle::ExpeditionSetup& setup) {
    return {.players = setup.players, .tier = setup.tier, .day = setup.day};
}

game::GameOptions options_like(const siege::Setup& setup) {
    return {.difficulty = setup.difficulty};
}

game::GameOptions options_like(const defense::Setup& setup) {
    return {.difficulty = setup.difficulty, .wave = setup.first_wave};
}

}

GameScreen::GameScreen(Context& context, game::GameOptions options)
    : Screen(context), options_(std::move(options)), autosaver_(context.services.profile) {}

GameScreen::GameScreen(Context& context, const replay::AnySave& resumed)
    : Screen(context),
      options_(std::visit([](const auto& save) { return options_like(save.recording.setup); }, resumed)),
      autosaver_(context.services.profile, resumed),
      opens_paused_(true) {}

void GameScreen::begin() {
    if (!opens_paused_) metadata().game = replay::GameId{services().entropy.next()};
    best_before_ = services().profile.scores().best_of(summary().leaderboard);
}

std::optional<Transition> GameScreen::intercept(const ui::Input& input) {
    const bool interrupts =
        std::holds_alternative<ui::FocusLost>(input) || std::holds_alternative<ui::GamepadPlugged>(input);
    return interrupts && !options_.autoplay ? pause() : handle(input);
}

Transition GameScreen::tick() {
    if (autosaver_.was_edited()) metadata().edited = true;
    if (metadata().edited && !std::exchange(told_of_edit_, true))
        outputs().announcement = {text("saves.edited"), ui::theme::accent};
    if (std::exchange(opens_paused_, false)) return pause();
    if (seat_without_gamepad() && !is_decided()) return pause();
    if (resume_count_.is_running()) {
        resume_count_.tick(outputs());
        stand_still();
        return {};
    }
    if (settings().game_speed < profile::full_game_speed) metadata().slowed = true;
    play();
    if (ScreenPointer choice = choice_screen()) return {Transition::Kind::open, std::move(choice)};
    decided_for_ = is_decided() ? decided_for_ + one_tick : Ticks::zero();
    if (decided_for_ == one_tick) save_outcome();
    if (decided_for_ < results_delay()) return {};
    return {Transition::Kind::open, outcome_screen()};
}

ScreenPointer GameScreen::outcome_screen() {
    return results_screen(context(), *this);
}

void GameScreen::on_return() {
    if (is_live() && !options_.autoplay) resume_count_.start();
}

void GameScreen::draw_scenery(ui::DrawList& list, float between_ticks) {
    draw_field(list, resume_count_.is_running() ? 1 : between_ticks);
    if (resume_count_.is_running()) resume_count_.draw(list, camera(), place_for_count());
}

Transition GameScreen::pause() {
    resume_count_.cancel();
    release_all();
    if (is_decided()) return {};
    save_progress();
    return {Transition::Kind::open, pause_screen(context(), *this)};
}

replay::AnySave GameScreen::save_with_metadata() {
    metadata().name = options_.autoplay ? "" : settings().name;
    metadata().date = services().today();
    return save();
}

bool GameScreen::is_worth_saving() const {
    return can_be_saved() && !ended_ && running(summary().claim.ticks);
}

void GameScreen::save_progress() {
    if (is_worth_saving()) autosaver_.save_progress(save_with_metadata());
}

void GameScreen::save_and_rank() {
    if (is_worth_saving()) autosaver_.save_and_rank(save_with_metadata());
}

void GameScreen::save_outcome() {
    if (results().ending == Ending::won && !options_.playtest)
        save_and_rank();
    else
        end();
}

void GameScreen::end() {
    if (!std::exchange(ended_, true) && !options_.playtest) autosaver_.finish_and_rank(recording());
}

ScreenPointer game_screen(Context& context, Mode mode, const game::GameOptions& options) {
    return one_for_each<Mode>(battle_screen, defense_screen, mission_screen, expedition_screen,
                              siege_screen)[index_of(mode)](context, options);
}

}
