#pragma once

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

template <Match M>
class GameSession {
public:
    explicit GameSession(const typename M::Setup& setup,
                         const std::optional<typename M::BotConfig>& driver = std::nullopt);
    explicit GameSession(Save<M> save);

    typename M::Events step(const typename M::Input& players = {});
    void next_level()
        requires HasLevels<M>;

    const typename M::Setup& setup() const { return recording_.setup; }
    const typename M::Rules& rules() const { return recording_.rules; }
    const typename M::State& state() const { return match_.state; }
    const M& match() const { return match_; }
    const typename M::Opponents& opponents() const { return opponents_; }
    bool driven_by_bot() const { return bots_.has_value(); }

    Metadata& metadata() { return recording_.metadata; }
    Summary summary() const { return summary_of(recording_); }
    Recording<M> recording() const;
    Save<M> save() const { return {recording(), match_, opponents_.memory()}; }

private:
    void create_bots();
    void update_claim();

    Recording<M> recording_;
    M match_;
    typename M::Opponents opponents_;
    std::optional<typename M::BotConfig> driver_;
    std::optional<typename M::Bots> bots_;
};

using BattleSession = GameSession<BattleMatch>;
using CampaignSession = GameSession<CampaignMatch>;
using ExpeditionSession = GameSession<ExpeditionMatch>;
using DefenseSession = GameSession<DefenseMatch>;
using SiegeSession = GameSession<SiegeMatch>;

template <Match M>
GameSession<M>::GameSession(const typename M::Setup& setup,
                            const std::optional<typename M::BotConfig>& driver)
    : recording_{.setup = setup, .rules = M::rules_for(M::current_edition, setup.difficulty).value()},
      match_(M::at_start(setup, rules(), recording_.maps.emplace_back(M::first_map(setup, rules())))),
      opponents_(match_, setup, rules()),
      driver_(driver) {
    if (driver) metadata().bot = M::skill_of(*driver);
    create_bots();
    update_claim();
}

template <Match M>
GameSession<M>::GameSession(Save<M> save)
    : recording_(std::move(save.recording)),
      match_(std::move(save.snapshot)),
      opponents_(match_, setup(), rules()) {
    opponents_.restore(save.memory);
    if (recording_.seal != seal_of(recording_, match_)) metadata().edited = true;
    match_.state.now = recording_.claim.ticks;
    update_claim();
}

template <Match M>
typename M::Events GameSession<M>::step(const typename M::Input& players) {
    if (!match_.is_playing()) return {};
    auto& timed_commands = recording_.timed_commands;
    const std::size_t earlier = timed_commands.size();
    match_.record_commands(bots_ ? bots_->input(match_, rules()) : players, timed_commands);
    match_.record_opponents(opponents_.decide(match_, rules()), timed_commands);
    typename M::Events events = match_.step(rules(), std::span(timed_commands).subspan(earlier));
    if (state().now % checkpoint_interval == Ticks::zero())
        recording_.checkpoints.push_back(checkpoint_of(recording_, match_));
    update_claim();
    return events;
}

template <Match M>
void GameSession<M>::next_level()
    requires HasLevels<M>
{
    match_.start_next_level(setup(), rules(),
                            recording_.maps.emplace_back(match_.next_map(setup(), rules())));
    opponents_ = {match_, setup(), rules()};
    create_bots();
    update_claim();
}

template <Match M>
Recording<M> GameSession<M>::recording() const {
    Recording<M> sealed = recording_;
    sealed.seal = seal_of(recording_, match_);
    return sealed;
}

template <Match M>
void GameSession<M>::create_bots() {
    if (driver_) bots_.emplace(*driver_, match_, setup(), rules());
}

template <Match M>
void GameSession<M>::update_claim() {
    recording_.claim = {state().score, match_.stage(), state().now, run_claim_of(match_)};
}

}
