#include "voxel_tanks/replay/battle_match.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxel_tanks/battle/step.hpp"

namespace vt::replay {

namespace {

using battle::Tank;
using battle::TankCommand;

std::string in_words(const TankCommand& command) {
    std::string words = "stand";
    if (command.heading)
        words = fmt::format("{} {}", command.drive ? "drive" : "face", name_of(*command.heading));
    if (command.fire) words += " and fire";
    return command.alert == battle::Alert::none ? words
                                                : fmt::format("{} ({})", words, name_of(command.alert));
}

}

LeaderboardKey BattleMatch::leaderboard_for(const Setup& setup, const Rules& rules) {
    return {mode, setup.difficulty, setup.enemies, setup.players, rules.edition};
}

BattleMatch BattleMatch::at_start(const Setup& setup, const Rules& rules, const Map& map) {
    return {first_level(setup, rules, map), battle::TankCommands(setup.players + setup.enemies)};
}

void BattleMatch::record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const {
    for (const Tank& player : players_in(state))
        if (const TankCommand& command = input[index_of(player.id)];
            command != held_commands[index_of(player.id)])
            timed_commands.push_back({state.now, player.id, command});
}

void BattleMatch::record_opponents(const battle::TankCommands& decided,
                                   std::vector<TimedCommand>& timed_commands) const {
    for (std::size_t enemy = players_in(state).size(); enemy < decided.size(); ++enemy)
        if (decided[enemy] != held_commands[enemy])
            timed_commands.push_back({state.now, static_cast<battle::TankId>(enemy), decided[enemy]});
}

std::optional<std::string> BattleMatch::find_wrong_command(std::span<const TimedCommand> recorded,
                                                           const battle::TankCommands& decided) const {
    for (std::size_t enemy = players_in(state).size(); enemy < decided.size(); ++enemy) {
        const auto timed =
            std::ranges::find(recorded, static_cast<battle::TankId>(enemy), &TimedCommand::tank);
        const TankCommand& claimed = timed == recorded.end() ? held_commands[enemy] : timed->command;
        if (claimed != decided[enemy])
            return fmt::format("enemy tank {} is told to {}, but it would {}", enemy, in_words(claimed),
                               in_words(decided[enemy]));
    }
    return std::nullopt;
}

battle::Events BattleMatch::step(const Rules& rules, std::span<const TimedCommand> timed_commands) {
    for (const TimedCommand& timed : timed_commands) held_commands[index_of(timed.tank)] = timed.command;
    return battle::step(state, rules, held_commands);
}

int BattleMatch::lives() const {
    int lives = 0;
    for (const Tank& player : players_in(state)) lives += player.lives;
    return lives;
}

Seed BattleMatch::checksum(ChecksumVersion) const {
    Seed sum = hash_combine(state.random.state(), state.now.count(), state.elapsed.count(), state.level,
                            state.score);
    for (const Tile tile : all_tiles)
        sum = hash_combine(sum, state.field.terrain[tile], state.field.damage[tile]);
    for (const Tank& tank : state.tanks)
        sum = hash_combine(sum, tank.position.x, tank.position.y, tank.facing, tank.lives,
                           tank.reload.count(), tank.explosive_shells);
    for (const battle::Shell& shell : state.shells)
        sum = hash_combine(sum, shell.position.x, shell.position.y);
    return sum;
}

BattleMatch::Opponents::Opponents(const BattleMatch& match, const Setup& setup, const Rules& rules)
    : enemy_ai_(match.state, rules, hash_combine(setup.seed, match.state.level, battle::Side::enemies)) {}

const battle::TankCommands& BattleMatch::Opponents::decide(const BattleMatch& match, const Rules& rules) {
    commands_.assign(match.state.tanks.size(), {});
    enemy_ai_.command(match.state, rules, commands_);
    return commands_;
}

BattleMatch::Bots::Bots(BotConfig driver, const BattleMatch& match, const Setup& setup, const Rules& rules) {
    const Seed seed = hash_combine(setup.seed, match.state.level, battle::Side::players);
    for (const Tank& player : players_in(match.state))
        bots_.emplace_back(driver, match.state, rules, seed + index_of(player.id), player.id);
}

BattleMatch::Input BattleMatch::Bots::input(const BattleMatch& match, const Rules& rules) {
    Input input;
    std::ranges::transform(bots_, input.begin(),
                           [&](ai::Bot& bot) { return bot.command(match.state, rules); });
    return input;
}

}
