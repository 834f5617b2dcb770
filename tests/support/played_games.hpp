#pragma once

#include "voxel_tanks/replay/game_session.hpp"

namespace vt::test {

template <replay::Match M>
class ScriptedPlayer {
public:
    explicit ScriptedPlayer(const typename M::Setup& setup, std::uint64_t game = 1) : session_(setup) {
        session_.metadata() = {.game = replay::GameId{game}, .name = "ANA", .date = "2026-01-02"};
    }
    explicit ScriptedPlayer(const replay::AnySave& save) : session_(std::get<replay::Save<M>>(save)) {}

    replay::GameSession<M>& session() { return session_; }
    replay::Save<M> save() const { return session_.save(); }
    replay::Recording<M> recording() const { return session_.recording(); }

    ScriptedPlayer& play(Ticks time) {
        return play_until(
            [end = session_.state().now + time](const typename M::State& state) { return state.now >= end; });
    }

    template <class Condition>
    ScriptedPlayer& play_until(Condition is_reached) {
        while (!is_reached(session_.state()) && can_go_on()) {
            if (!bot_) bot_.emplace(expert(), session_.match(), session_.setup(), session_.rules());
            session_.step(bot_->input(session_.match(), session_.rules()));
        }
        return *this;
    }

private:
    static typename M::BotConfig expert() { return {ai::BotKind::expert}; }

    bool can_go_on() {
        if constexpr (replay::HasLevels<M>) {
            if (session_.match().awaits_next_map()) {
                session_.next_level();
                bot_.reset();
            }
        }
        return session_.match().is_playing();
    }

    replay::GameSession<M> session_;
    std::optional<typename M::Bots> bot_;
};

using BattlePlayer = ScriptedPlayer<replay::BattleMatch>;
using DefensePlayer = ScriptedPlayer<replay::DefenseMatch>;
using SiegePlayer = ScriptedPlayer<replay::SiegeMatch>;

}
