#include "voxel_tanks/replay/simulation.hpp"

namespace vt::replay {
namespace {

using namespace battle;

void play_level(BattleRun& run, const EventSink& sink) {
    const Events opening = opening_events(run.state());
    if (sink) sink(run.state().now, &opening);
    while (run.state().outcome == Outcome::undecided && run.state().elapsed < level_time_limit) {
        const Events events = run.step();
        if (sink) sink(run.state().now, &events);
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
            .stage = state.level,
            .score = state.score,
            .ticks = state.now,
            .lives = state.tank(first_player).lives};
}

GameResult simulate(const defense::Setup& setup, const ai::Doctrine& bot, std::optional<int> waves,
                    const EventSink& sink) {
    DefenseRun run(setup, bot);
    const defense::State& state = run.state();
    while (state.phase != defense::Phase::lost && state.wave - setup.first_wave != waves) {
        const defense::Events events = run.step();
        if (sink) sink(state.now, &events);
    }
    const bool lost = state.phase == defense::Phase::lost;
    return {.seed = setup.seed,
            .outcome = lost ? Verdict::lost : Verdict::won,
            .mode = Mode::defense,
            .stage = lost ? state.wave : state.wave - 1,
            .score = state.score,
            .ticks = state.now,
            .lives = state.lives};
}

}
