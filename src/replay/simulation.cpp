#include "voxel_tanks/replay/simulation.hpp"

namespace vt::replay {
namespace {

using namespace battle;

void play_level(BattleRun& run, const EventSink& sink) {
    if (sink) sink(run.state().now, opening_events(run.state()));
    while (run.state().outcome == Outcome::undecided && run.state().elapsed < level_time_limit) {
        const Events events = run.step();
        if (sink) sink(run.state().now, events);
    }
}

Verdict verdict_of(Outcome outcome) {
    if (outcome == Outcome::undecided) return Verdict::timeout;
    return is_won(outcome) ? Verdict::won : Verdict::lost;
}

}

GameResult simulate(const Setup& setup, ai::BotKind bot, int levels, const EventSink& sink) {
    BattleRun run(setup, bot);
    const State& state = run.state();
    play_level(run, sink);
    int played = 1;
    for (; played < levels && state.outcome == Outcome::won; ++played) {
        run.next_level();
        play_level(run, sink);
    }
    const bool cut_short = played < levels && state.outcome == Outcome::won_with_last_life;
    return {.seed = setup.seed,
            .outcome = cut_short ? Verdict::lost : verdict_of(state.outcome),
            .level = state.level,
            .score = state.score,
            .ticks = state.now,
            .lives = state.tank(first_player).lives};
}

}
