#include "voxel_tanks/screens/game_screen.hpp"

#include "menus.hpp"

namespace vt::screens {

GameScreen::GameScreen(Context& context, const storage::Table& table)
    : Screen(context),
      game_{context.entropy.next()},
      table_(table),
      best_before_(context.profile.scores().best_of(table)) {}

Transition GameScreen::pause() {
    let_go();
    if (is_decided()) return {};
    return {Transition::Kind::open, pause_screen(context(), table_.mode, [this] {
                enter_score();
                return debrief();
            })};
}

Transition GameScreen::results_after(Ticks lingering) {
    decided_for_ = is_decided() ? decided_for_ + one_tick : Ticks::zero();
    if (is_decided()) enter_score();
    if (decided_for_ < lingering) return {};
    return {Transition::Kind::open, results_screen(context(), debrief())};
}

Debrief GameScreen::debrief_with(Ending ending, std::array<Tally, 2> tallies) const {
    return {score_row(), ending, std::move(tallies), best_before_, standing().practice};
}

storage::ScoreRow GameScreen::score_row() const {
    const Standing now = standing();
    return {.game = game_,
            .table = table_,
            .name = context().settings().name,
            .score = now.score,
            .stage = now.stage,
            .seed = now.seed,
            .date = context().today()};
}

void GameScreen::enter_score() {
    const Standing now = standing();
    if (!now.practice && std::exchange(entered_score_, now.score) != now.score)
        context().profile.enter(score_row());
}

ScreenPointer game_screen(Context& context, Mode mode) {
    return std::array{battle_screen, defense_screen}[index_of(mode)](context);
}

}
