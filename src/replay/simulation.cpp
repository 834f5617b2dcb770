#include "voxel_tanks/replay/simulation.hpp"

#include <algorithm>

#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::replay {

namespace {

using battle::Outcome;

template <Match M>
void play_tick(GameSession<M>& session, const EventSink& sink) {
    const typename M::Events events = session.step();
    if (sink) sink(session.state().now, &events);
}

template <Match M>
void play_level(GameSession<M>& session, const EventSink& sink) {
    const battle::Events opening = opening_events(session.state());
    if (sink) sink(session.state().now, &opening);
    while (session.state().outcome == Outcome::undecided && session.state().elapsed < level_time_limit)
        play_tick(session, sink);
}

SimulationOutcome outcome_of(Outcome outcome) {
    if (outcome == Outcome::undecided) return SimulationOutcome::timeout;
    return is_won(outcome) ? SimulationOutcome::won : SimulationOutcome::lost;
}

template <Match M>
GameResult concluded(const GameSession<M>& session, SimulationOutcome verdict, int stage,
                     const Observers& observers) {
    if (observers.recording) observers.recording(session.recording());
    return {session.setup().seed,   verdict, M::mode, stage, session.state().score, session.state().now,
            session.match().lives()};
}

template <Match M>
GameResult play_levels(GameSession<M>& session, int levels, const Observers& observers) {
    const battle::State& state = session.state();
    play_level(session, observers.events);
    int played = 1;
    for (; played < levels && state.outcome == Outcome::won; ++played) {
        while (session.match().is_playing()) play_tick(session, observers.events);
        session.next_level();
        play_level(session, observers.events);
    }
    const bool cut_short = played < levels && state.outcome == Outcome::won_with_last_life;
    return concluded(session, cut_short ? SimulationOutcome::lost : outcome_of(state.outcome), state.level,
                     observers);
}

}

GameResult simulate(const battle::Setup& setup, ai::BotKind bot, int levels, const Observers& observers) {
    BattleSession session(setup, bot);
    return play_levels(session, levels, observers);
}

GameResult simulate(const battle::ExpeditionSetup& setup, ExpeditionMatch::BotConfig bot, int levels,
                    const Observers& observers) {
    ExpeditionSession session(setup, bot);
    GameResult result = play_levels(session, std::min(levels, battle::expedition_levels), observers);
    result.upgrades = session.match().claim().upgrades;
    return result;
}

GameResult simulate(const battle::MissionSetup& setup, ai::BotKind bot, const Observers& observers) {
    CampaignSession session(setup, bot);
    play_level(session, observers.events);
    GameResult result =
        concluded(session, outcome_of(session.state().outcome), session.match().stage(), observers);
    result.stars = stars_of(session.state(), session.rules()).count();
    return result;
}

GameResult simulate(const siege::Setup& setup, const ai::SiegeBotConfig& bot, int waves,
                    const Observers& observers) {
    SiegeSession session(setup, bot);
    const defense::State& site = session.state().site;
    while (session.match().is_playing() && site.wave <= waves) play_tick(session, observers.events);
    return concluded(session,
                     site.phase == defense::Phase::lost ? SimulationOutcome::lost : SimulationOutcome::won,
                     std::min(site.wave, waves), observers);
}

GameResult simulate(const defense::Setup& setup, const ai::DefenseBotConfig& bot, std::optional<int> waves,
                    const Observers& observers) {
    DefenseSession session(setup, bot);
    const defense::State& state = session.state();
    while (session.match().is_playing() && state.wave - setup.first_wave != waves)
        play_tick(session, observers.events);
    const bool lost = !session.match().is_playing();
    return concluded(session, lost ? SimulationOutcome::lost : SimulationOutcome::won,
                     lost ? state.wave : state.wave - 1, observers);
}

}
