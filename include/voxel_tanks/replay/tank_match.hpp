#pragma once

#include "voxel_tanks/ai/bot.hpp"
#include "voxel_tanks/ai/enemies/enemy_ai.hpp"
#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/replay/match.hpp"

namespace vt::replay {

struct TimedTankCommand {
    Ticks at{};
    battle::TankId tank{};
    battle::TankCommand command;

    friend bool operator==(const TimedTankCommand&, const TimedTankCommand&) = default;
};

struct TankMatch {
    using Rules = battle::Rules;
    using Map = battle::Map;
    using State = battle::State;
    using Events = battle::Events;
    using Input = std::array<battle::TankCommand, battle::most_players>;
    using TimedCommand = TimedTankCommand;
    using BotConfig = ai::BotKind;
    using Memory = ai::EnemyMemory;
    class Opponents;
    class Bots;

    static ai::BotKind skill_of(BotConfig driver) { return driver; }
    static TankMatch opening_with(State state);

    void record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const;
    void record_opponents(const battle::TankCommands& decided,
                          std::vector<TimedCommand>& timed_commands) const;
    std::optional<std::string> find_wrong_command(std::span<const TimedCommand> recorded,
                                                  const battle::TankCommands& decided) const;
    Events step(const Rules& rules, std::span<const TimedCommand> timed_commands);

    bool is_playing() const { return state.outcome == battle::Outcome::undecided; }
    int lives() const;
    Seed checksum(ChecksumVersion) const;
    Seed with_mission_parts(Seed sum) const;

    State state;
    battle::TankCommands held_commands;
};

class TankMatch::Opponents {
public:
    Opponents(const TankMatch& match, const auto& setup, const Rules& rules)
        : enemy_ai_(match.state, rules, hash_combine(setup.seed, match.state.level, battle::Side::enemies)) {}

    const battle::TankCommands& decide(const TankMatch& match, const Rules& rules);
    const ai::EnemyAi& enemy_ai() const { return enemy_ai_; }
    Memory memory() const { return enemy_ai_.memory(); }
    void restore(const Memory& memory) { enemy_ai_.restore(memory); }

private:
    ai::EnemyAi enemy_ai_;
    battle::TankCommands commands_;
};

class TankMatch::Bots {
public:
    Bots(BotConfig driver, const TankMatch& match, const auto& setup, const Rules& rules) {
        const Seed seed = hash_combine(setup.seed, match.state.level, battle::Side::players);
        for (const battle::Tank& player : players_in(match.state))
            bots_.emplace_back(driver, match.state, rules, seed + index_of(player.id), player.id);
    }

    Input input(const TankMatch& match, const Rules& rules);

private:
    std::vector<ai::Bot> bots_;
};

}
