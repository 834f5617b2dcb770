#pragma once

#include "voxel_tanks/ai/siege_bot.hpp"
#include "voxel_tanks/replay/match.hpp"
#include "voxel_tanks/replay/scripted_waves.hpp"
#include "voxel_tanks/siege/step.hpp"

namespace vt::replay {

struct TimedSiegeCommand {
    Ticks at{};
    siege::Command command;
};

struct SiegeMatch : ScriptedWaves {
    using Setup = siege::Setup;
    using Rules = siege::Rules;
    using Map = siege::Board;
    using State = siege::State;
    using Events = siege::Events;
    using Input = siege::Commands;
    using TimedCommand = TimedSiegeCommand;
    using BotConfig = ai::SiegeBotConfig;
    class Bots;

    static constexpr Mode mode = Mode::siege;
    static constexpr Edition current_edition = siege::current_edition;
    static constexpr ChecksumVersion current_checksum_version{1};

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        return siege::rules_for(edition, difficulty);
    }
    static LeaderboardKey leaderboard_for(const Setup& setup, const Rules& rules) {
        return {.mode = mode, .difficulty = setup.difficulty, .edition = rules.edition};
    }
    static bool is_practice(const Setup&) { return false; }
    static ai::BotKind skill_of(const BotConfig& driver) { return driver.skill; }
    static Map first_map(const Setup& setup, const Rules& rules) { return generate_board(rules, setup.seed); }
    static SiegeMatch at_start(const Setup& setup, const Rules& rules, const Map& map) {
        return {{}, new_game(setup, rules, map)};
    }

    void record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const;
    Events step(const Rules& rules, std::span<const TimedCommand> timed_commands);
    bool is_playing() const { return !state.is_over(); }
    int stage() const { return state.site.wave; }
    int lives() const { return state.site.lives; }
    RunClaim claim() const { return {state.won}; }
    Seed checksum(ChecksumVersion) const;

    State state;
};

class SiegeMatch::Bots {
public:
    Bots(const BotConfig& driver, const SiegeMatch&, const Setup& setup, const Rules&)
        : bot_(driver, setup.seed) {}

    Input input(const SiegeMatch& match, const Rules& rules) { return bot_.commands(match.state, rules); }

private:
    ai::SiegeBot bot_;
};

}
