#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/ai/defense_bot.hpp"
#include "voxel_tanks/defense/step.hpp"
#include "voxel_tanks/replay/match.hpp"
#include "voxel_tanks/replay/scripted_waves.hpp"

namespace vt::replay {

struct TimedDefenseCommand {
    Ticks at{};
    defense::Command command;
};

struct DefenseMatch : ScriptedWaves {
    using Setup = defense::Setup;
    using Rules = defense::Rules;
    using Map = defense::Board;
    using State = defense::State;
    using Events = defense::Events;
    using Input = defense::Commands;
    using TimedCommand = TimedDefenseCommand;
    using BotConfig = ai::DefenseBotConfig;

    class Bots;

    static constexpr Mode mode = Mode::defense;
    static constexpr Edition current_edition = defense::current_edition;
    static constexpr ChecksumVersion current_checksum_version{1};

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        return defense::rules_for(edition, difficulty);
    }
    static LeaderboardKey leaderboard_for(const Setup& setup, const Rules& rules) {
        return {.mode = mode, .difficulty = setup.difficulty, .edition = rules.edition};
    }
    static bool is_practice(const Setup& setup) { return setup.first_wave > 1; }
    static ai::BotKind skill_of(const BotConfig& driver) { return driver.skill; }
    static Map first_map(const Setup& setup, const Rules& rules) {
        return defense::generate_board(rules, setup.seed);
    }
    static DefenseMatch at_start(const Setup& setup, const Rules& rules, const Map& map) {
        return {{}, new_game(setup, rules, map)};
    }

    void record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const;

    Events step(const Rules& rules, std::span<const TimedCommand> timed_commands);

    bool is_playing() const { return state.phase != defense::Phase::lost; }
    int stage() const { return state.wave; }
    int lives() const { return state.lives; }
    Seed checksum(ChecksumVersion) const;

    State state;
};

Seed checksum_of(const defense::State& state);

class DefenseMatch::Bots {
public:
    Bots(const BotConfig& driver, const DefenseMatch&, const Setup& setup, const Rules&)
        : bot_(driver, setup.seed) {}

    Input input(const DefenseMatch& match, const Rules& rules) { return bot_.commands(match.state, rules); }

private:
    ai::DefenseBot bot_;
};

}
