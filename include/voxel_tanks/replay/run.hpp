#pragma once

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

template <Match M>
class Run {
public:
    explicit Run(const typename M::Setup& setup,
                 const std::optional<typename M::Driver>& driver = std::nullopt);
    explicit Run(Save<M> save);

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
    std::optional<typename M::Driver> driver_;
    std::optional<typename M::Bots> bots_;
};

using BattleRun = Run<BattleMatch>;
using DefenseRun = Run<DefenseMatch>;

template <Match M>
Run<M>::Run(const typename M::Setup& setup, const std::optional<typename M::Driver>& driver)
    : recording_{.setup = setup, .rules = M::rules_for(M::current_edition, setup.difficulty).value()},
      match_(M::opening(setup, rules(), recording_.maps.emplace_back(M::first_map(setup, rules())))),
      opponents_(match_, setup, rules()),
      driver_(driver) {
    if (driver) metadata().bot = M::skill_of(*driver);
    create_bots();
    update_claim();
}

template <Match M>
Run<M>::Run(Save<M> save)
    : recording_(std::move(save.recording)),
      match_(std::move(save.snapshot)),
      opponents_(match_, setup(), rules()) {
    opponents_.recall(save.memory);
    if (recording_.seal != seal_of(recording_, match_)) metadata().edited = true;
    match_.state.now = recording_.claim.ticks;
    update_claim();
}

template <Match M>
typename M::Events Run<M>::step(const typename M::Input& players) {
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
void Run<M>::next_level()
    requires HasLevels<M>
{
    match_.open_next(setup(), rules(), recording_.maps.emplace_back(match_.next_map(setup(), rules())));
    opponents_ = {match_, setup(), rules()};
    create_bots();
    update_claim();
}

template <Match M>
Recording<M> Run<M>::recording() const {
    Recording<M> sealed = recording_;
    sealed.seal = seal_of(recording_, match_);
    return sealed;
}

template <Match M>
void Run<M>::create_bots() {
    if (driver_) bots_.emplace(*driver_, match_, setup(), rules());
}

template <Match M>
void Run<M>::update_claim() {
    recording_.claim = {state().score, match_.stage(), state().now};
}

}
