#pragma once

#include "voxel_tanks/replay/game_session.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::test {

inline replay::Save<replay::ExpeditionMatch> save_before_level(const battle::ExpeditionSetup& setup,
                                                               int level, const battle::Build& build) {
    auto save = replay::ExpeditionSession(setup).save();
    battle::State& state = save.snapshot.state;
    state.level = level - 1;
    state.outcome = battle::Outcome::won;
    std::ranges::fill(state.loadouts, battle::Loadout{build});
    return save;
}

class EquippedLevel {
public:
    EquippedLevel(const battle::ExpeditionSetup& setup, int level, const battle::Build& build,
                  ai::BotKind bot = ai::BotKind::expert)
        : session_(session_at(setup, level, build)),
          bots_({bot}, session_.match(), session_.setup(), session_.rules()) {}

    const battle::State& state() const { return session_.state(); }
    const replay::ExpeditionSession& session() const { return session_; }

    bool goes_on() const {
        return state().outcome == battle::Outcome::undecided && state().elapsed < replay::level_time_limit;
    }

    battle::Events tick() { return session_.step(bots_.input(session_.match(), session_.rules())); }

    const battle::State& play_out() {
        while (goes_on()) tick();
        return state();
    }

private:
    static replay::ExpeditionSession session_at(const battle::ExpeditionSetup& setup, int level,
                                                const battle::Build& build) {
        replay::ExpeditionSession session(save_before_level(setup, level, build));
        session.next_level();
        return session;
    }

    replay::ExpeditionSession session_;
    replay::ExpeditionMatch::Bots bots_;
};

}
