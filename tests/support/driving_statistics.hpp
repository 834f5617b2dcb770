#pragma once

#include <map>

#include "voxel_tanks/replay/simulation.hpp"

namespace vt::test {

struct DrivingStatistics {
    battle::Outcome outcome{};
    Ticks taken{};
    Ticks longest_stall{};
    int most_quick_reversals = 0;
    int enemy_shots = 0;
    int comrades_hit = 0;
};

class DrivingObserver {
public:
    DrivingStatistics watch(replay::BattleSession session) {
        const battle::State& state = session.state();
        while (state.outcome == battle::Outcome::undecided && state.elapsed < replay::level_time_limit) {
            for (const battle::Event& event : session.step()) note(state, event);
            for (const battle::Tank& tank : state.tanks)
                if (tank.alive && tank.side() == battle::Side::enemies) note(session, tank);
        }
        statistics_.outcome = state.outcome;
        statistics_.taken = state.elapsed;
        return statistics_;
    }

private:
    struct Record {
        Ticks stalled{};
        Direction last_driven = Direction::up;
        Ticks last_reversal{};
        int quick_reversals = 0;
    };

    void note(const battle::State& state, const battle::Event& event) {
        if (const auto* fired = std::get_if<battle::ShellFired>(&event);
            fired != nullptr && fired->tank != battle::first_player) {
            ++statistics_.enemy_shots;
            records_[fired->tank].stalled = Ticks::zero();
        }
        if (const auto* stopped = std::get_if<battle::ShellStopped>(&event);
            stopped != nullptr && stopped->by == battle::Surface::armour) {
            const battle::Tank& player = state.tank(battle::first_player);
            statistics_.comrades_hit +=
                player.alive && along(player.position - stopped->at, stopped->direction) > 0 ? 1 : 0;
        }
    }

    void note(const replay::BattleSession& session, const battle::Tank& tank) {
        Record& record = records_[tank.id];
        record.stalled = !tank.moving() && session.opponents().enemy_ai().wants_to_move(tank.id)
                             ? record.stalled + one_tick
                             : Ticks::zero();
        statistics_.longest_stall = std::max(statistics_.longest_stall, record.stalled);
        if (!tank.moving() || std::exchange(record.last_driven, tank.facing) != opposite(tank.facing)) return;
        const Ticks since_last =
            session.state().now - std::exchange(record.last_reversal, session.state().now);
        record.quick_reversals = since_last < ticks(500ms) ? record.quick_reversals + 1 : 0;
        statistics_.most_quick_reversals = std::max(statistics_.most_quick_reversals, record.quick_reversals);
    }

    DrivingStatistics statistics_;
    std::map<battle::TankId, Record> records_;
};

inline DrivingStatistics conduct_in(const battle::Setup& setup, ai::BotKind bot) {
    return DrivingObserver().watch(replay::BattleSession(setup, bot));
}

}
