#pragma once

#include <array>

#include "voxel_tanks/ai/bot.hpp"
#include "voxel_tanks/ai/enemies/enemy_ai.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/replay/match.hpp"

namespace vt::replay {

struct TimedTankCommand {
    Ticks at{};
    battle::TankId tank{};
    battle::TankCommand command;

    friend bool operator==(const TimedTankCommand&, const TimedTankCommand&) = default;
};

struct BattleMatch {
    using Setup = battle::Setup;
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

    static constexpr Mode mode = Mode::battle;
    static constexpr Edition current_edition = battle::current_edition;
    static constexpr ChecksumVersion current_checksum_version{1};

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        return battle::rules_for(edition, difficulty);
    }
    static LeaderboardKey leaderboard_for(const Setup& setup, const Rules& rules);
    static bool is_practice(const Setup& setup) { return setup.first_level > 1 || setup.custom_map; }
    static ai::BotKind skill_of(BotConfig driver) { return driver; }
    static Map first_map(const Setup& setup, const Rules& rules) {
        return map_of_level(setup, rules, setup.first_level);
    }
    static BattleMatch at_start(const Setup& setup, const Rules& rules, const Map& map);

    bool awaits_next_map() const { return state.outcome == battle::Outcome::won; }
    Map next_map(const Setup& setup, const Rules& rules) const {
        return map_of_level(setup, rules, state.level + 1);
    }
    void start_next_level(const Setup& setup, const Rules& rules, const Map& map) {
        state = level_after(state, setup, rules, map);
    }

    void record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const;
    void record_opponents(const battle::TankCommands& decided,
                          std::vector<TimedCommand>& timed_commands) const;
    std::optional<std::string> find_wrong_command(std::span<const TimedCommand> recorded,
                                                  const battle::TankCommands& decided) const;
    Events step(const Rules& rules, std::span<const TimedCommand> timed_commands);

    bool is_playing() const { return state.outcome == battle::Outcome::undecided; }
    int stage() const { return state.level; }
    int lives() const;
    Seed checksum(ChecksumVersion) const;

    State state;
    battle::TankCommands held_commands;
};

class BattleMatch::Opponents {
public:
    Opponents(const BattleMatch& match, const Setup& setup, const Rules& rules);

    const battle::TankCommands& decide(const BattleMatch& match, const Rules& rules);

    const ai::EnemyAi& enemy_ai() const { return enemy_ai_; }
    Memory memory() const { return enemy_ai_.memory(); }
    void restore(const Memory& memory) { enemy_ai_.restore(memory); }

private:
    ai::EnemyAi enemy_ai_;
    battle::TankCommands commands_;
};

class BattleMatch::Bots {
public:
    Bots(BotConfig driver, const BattleMatch& match, const Setup& setup, const Rules& rules);

    Input input(const BattleMatch& match, const Rules& rules);

private:
    std::vector<ai::Bot> bots_;
};

}
