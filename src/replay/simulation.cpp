#include "voxel_tanks/replay/simulation.hpp"

namespace vt::replay {

namespace {

using battle::Outcome;

template <Match M>
void play_tick(Run<M>& run, const EventSink& sink) {
    const typename M::Events events = run.step();
    if (sink) sink(run.state().now, &events);
}

void play_level(BattleRun& run, const EventSink& sink) {
    const battle::Events opening = opening_events(run.state());
    if (sink) sink(run.state().now, &opening);
    while (run.match().is_playing() && run.state().elapsed < level_time_limit) play_tick(run, sink);
}

SimulationOutcome outcome_of(Outcome outcome) {
    if (outcome == Outcome::undecided) return SimulationOutcome::timeout;
    return is_won(outcome) ? SimulationOutcome::won : SimulationOutcome::lost;
}

template <Match M>
GameResult concluded(const Run<M>& run, SimulationOutcome verdict, int stage, const Observers& observers) {
    if (observers.recording) observers.recording(run.recording());
    return {run.setup().seed,   verdict, M::mode, stage, run.state().score, run.state().now,
            run.match().lives()};
}

}

GameResult simulate(const battle::Setup& setup, ai::BotKind bot, int levels, const Observers& observers) {
    BattleRun run(setup, bot);
    const battle::State& state = run.state();
    play_level(run, observers.events);
    int played = 1;
    for (; played < levels && state.outcome == Outcome::won; ++played) {
        run.next_level();
        play_level(run, observers.events);
    }
    const bool cut_short = played < levels && state.outcome == Outcome::won_with_last_life;
    return concluded(run, cut_short ? SimulationOutcome::lost : outcome_of(state.outcome), state.level,
                     observers);
}

GameResult simulate(const defense::Setup& setup, const ai::DefenseBotConfig& bot, std::optional<int> waves,
                    const Observers& observers) {
    DefenseRun run(setup, bot);
    const defense::State& state = run.state();
    while (run.match().is_playing() && state.wave - setup.first_wave != waves)
        play_tick(run, observers.events);
    const bool lost = !run.match().is_playing();
    return concluded(run, lost ? SimulationOutcome::lost : SimulationOutcome::won,
                     lost ? state.wave : state.wave - 1, observers);
}

}
