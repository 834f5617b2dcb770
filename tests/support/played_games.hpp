#pragma once

#include "voxel_tanks/replay/run.hpp"

namespace vt::test {

template <replay::Match M>
class StandIn {
public:
    explicit StandIn(const typename M::Setup& setup, std::uint64_t game = 1) : run_(setup) {
        run_.signature() = {.game = replay::GameId{game}, .name = "ANA", .date = "2026-01-02"};
    }
    explicit StandIn(const replay::AnySave& save) : run_(std::get<replay::Save<M>>(save)) {}

    replay::Run<M>& run() { return run_; }
    replay::Save<M> save() const { return run_.save(); }
    replay::Recording<M> recording() const { return run_.recording(); }

    StandIn& play(Ticks time) {
        return play_until(
            [end = run_.state().now + time](const typename M::State& state) { return state.now >= end; });
    }

    template <class Condition>
    StandIn& play_until(Condition is_reached) {
        while (!is_reached(run_.state()) && can_go_on()) {
            if (!hands_) hands_.emplace(expert(), run_.match(), run_.setup(), run_.rules());
            run_.step(hands_->input(run_.match(), run_.rules()));
        }
        return *this;
    }

private:
    static typename M::Driver expert() { return {ai::BotKind::expert}; }

    bool can_go_on() {
        if constexpr (replay::HasLevels<M>) {
            if (run_.match().awaits_next_map()) {
                run_.next_level();
                hands_.reset();
            }
        }
        return run_.match().is_playing();
    }

    replay::Run<M> run_;
    std::optional<typename M::Bots> hands_;
};

using BattlePlayer = StandIn<replay::BattleMatch>;
using DefensePlayer = StandIn<replay::DefenseMatch>;

}
