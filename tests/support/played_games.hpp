#pragma once

#include "voxel_tanks/replay/run.hpp"

namespace vt::test {

template <replay::Match M>
class ScriptedPlayer {
public:
    explicit ScriptedPlayer(const typename M::Setup& setup, std::uint64_t game = 1) : run_(setup) {
        run_.metadata() = {.game = replay::GameId{game}, .name = "ANA", .date = "2026-01-02"};
    }
    explicit ScriptedPlayer(const replay::AnySave& save) : run_(std::get<replay::Save<M>>(save)) {}

    replay::Run<M>& run() { return run_; }
    replay::Save<M> save() const { return run_.save(); }
    replay::Recording<M> recording() const { return run_.recording(); }

    ScriptedPlayer& play(Ticks time) {
        return play_until(
            [end = run_.state().now + time](const typename M::State& state) { return state.now >= end; });
    }

    template <class Condition>
    ScriptedPlayer& play_until(Condition is_reached) {
        while (!is_reached(run_.state()) && can_go_on()) {
            if (!bot_) bot_.emplace(expert(), run_.match(), run_.setup(), run_.rules());
            run_.step(bot_->input(run_.match(), run_.rules()));
        }
        return *this;
    }

private:
    static typename M::Driver expert() { return {ai::BotKind::expert}; }

    bool can_go_on() {
        if constexpr (replay::HasLevels<M>) {
            if (run_.match().awaits_next_map()) {
                run_.next_level();
                bot_.reset();
            }
        }
        return run_.match().is_playing();
    }

    replay::Run<M> run_;
    std::optional<typename M::Bots> bot_;
};

using BattlePlayer = ScriptedPlayer<replay::BattleMatch>;
using DefensePlayer = ScriptedPlayer<replay::DefenseMatch>;

}
