#include "voxel_tanks/replay/tank_match.hpp"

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
    if (command.use_ability) words += " and use its ability";
    return command.alert == battle::Alert::none ? words
                                                : fmt::format("{} ({})", words, name_of(command.alert));
}

}

TankMatch TankMatch::opening_with(State state) {
    const std::size_t tanks = state.tanks.size();
    return {std::move(state), battle::TankCommands(tanks)};
}

void TankMatch::record_commands(const Input& input, std::vector<TimedCommand>& timed_commands) const {
    for (const Tank& player : players_in(state))
        if (const TankCommand& command = input[index_of(player.id)];
            command != held_commands[index_of(player.id)])
            timed_commands.push_back({state.now, player.id, command});
}

void TankMatch::record_opponents(const battle::TankCommands& decided,
                                 std::vector<TimedCommand>& timed_commands) const {
    for (std::size_t enemy = players_in(state).size(); enemy < decided.size(); ++enemy)
        if (decided[enemy] != held_commands[enemy])
            timed_commands.push_back({state.now, static_cast<battle::TankId>(enemy), decided[enemy]});
}

std::optional<std::string> TankMatch::find_wrong_command(std::span<const TimedCommand> recorded,
                                                         const battle::TankCommands& decided) const {
    for (const TimedCommand& timed : recorded)
        if (index_of(timed.tank) >= decided.size())
            return fmt::format("tank {} has a command, but is not in this level", index_of(timed.tank));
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

battle::Events TankMatch::step(const Rules& rules, std::span<const TimedCommand> timed_commands) {
    for (const TimedCommand& timed : timed_commands)
        if (index_of(timed.tank) < held_commands.size()) held_commands[index_of(timed.tank)] = timed.command;
    return battle::step(state, rules, held_commands);
}

int TankMatch::lives() const {
    int lives = 0;
    for (const Tank& player : players_in(state)) lives += player.lives;
    return lives;
}

Seed TankMatch::checksum(ChecksumVersion) const {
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

Seed TankMatch::with_mission_parts(Seed sum) const {
    for (const battle::Tank& tank : state.tanks)
        sum = hash_combine(sum, tank.hits_taken, tank.ability.activity, tank.shots_fired);
    for (const battle::Thing& thing : state.things)
        sum = hash_combine(sum, thing.kind, reading_index(thing.spot), thing.hits_taken);
    for (const battle::Lob& lob : state.lobs)
        sum = hash_combine(sum, reading_index(lob.target), lob.age.count());
    return sum;
}

const battle::TankCommands& TankMatch::Opponents::decide(const TankMatch& match, const Rules& rules) {
    commands_.assign(match.state.tanks.size(), {});
    enemy_ai_.command(match.state, rules, commands_);
    return commands_;
}

TankMatch::Input TankMatch::Bots::input(const TankMatch& match, const Rules& rules) {
    Input input;
    std::ranges::transform(bots_, input.begin(),
                           [&](ai::Bot& bot) { return bot.command(match.state, rules); });
    return input;
}

}
