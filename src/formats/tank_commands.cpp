#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/formats/commands.hpp"

namespace vt::formats {
namespace {

using battle::TankCommand;
using replay::TimedTankCommand;

constexpr std::string_view facing_marks = "urdl.";
constexpr std::string_view driving_marks = "URDL:";
constexpr char firing_mark = '*';
constexpr char ability_mark = '+';
constexpr char alarmed_mark = '!';
constexpr char searching_mark = '?';
constexpr char pick_opening_mark = '[';
constexpr char given_up_mark = '/';
constexpr char pick_closing_mark = ']';

void append_pick(std::string& track, const battle::Pick& pick) {
    track += pick_opening_mark;
    if (pick.taken) track += name_of(*pick.taken);
    if (pick.given_up) (track += given_up_mark) += name_of(*pick.given_up);
    track += pick_closing_mark;
}

void append_marks(std::string& track, const TankCommand& command) {
    track += (command.drive ? driving_marks
                            : facing_marks)[command.heading ? index_of(*command.heading) : directions.size()];
    if (command.fire) track += firing_mark;
    if (command.use_ability) track += ability_mark;
    if (command.alert == battle::Alert::alarmed) track += alarmed_mark;
    if (command.alert == battle::Alert::searching) track += searching_mark;
    if (command.pick) append_pick(track, *command.pick);
}

class TankCommandReader {
public:
    TankCommandReader(const JsonNode& field, Ticks end) : field_(field), track_(field.text()), end_(end) {}

    void read_into(std::vector<TimedTankCommand>& timed_commands, battle::TankId tank) {
        for (Ticks at{}; next_ < track_.size();) {
            at += take_wait(end_ - at);
            timed_commands.push_back({at, tank, take_command()});
        }
    }

private:
    Ticks take_wait(Ticks left) {
        int wait = 0;
        const auto [end, error] = std::from_chars(&track_[next_], track_.data() + track_.size(), wait);
        if (error != std::errc{} || wait < (next_ == 0 ? 0 : 1)) refuse("a number of ticks to wait");
        if (wait >= left.count())
            refuse(fmt::format("a wait that ends before the game does, at tick {}", end_.count()));
        next_ = end - track_.data();
        return Ticks{wait};
    }

    TankCommand take_command() {
        TankCommand command;
        const std::size_t heading =
            std::min(facing_marks.find(track_[next_]), driving_marks.find(track_[next_]));
        if (heading == std::string_view::npos)
            refuse(fmt::format("one of the marks {}{}", facing_marks, driving_marks));
        if (heading < directions.size()) command.heading = directions[heading];
        command.drive = track_[next_++] == driving_marks[heading];
        command.fire = take(firing_mark);
        command.use_ability = take(ability_mark);
        if (take(alarmed_mark))
            command.alert = battle::Alert::alarmed;
        else if (take(searching_mark))
            command.alert = battle::Alert::searching;
        if (take(pick_opening_mark)) command.pick = take_pick();
        return command;
    }

    battle::Pick take_pick() {
        battle::Pick pick;
        if (take(pick_closing_mark)) return pick;
        pick.taken = take_upgrade();
        if (take(given_up_mark)) pick.given_up = take_upgrade();
        if (!take(pick_closing_mark)) refuse(fmt::format("the mark {}", pick_closing_mark));
        return pick;
    }

    battle::Upgrade take_upgrade() {
        const std::size_t end = track_.find_first_of({given_up_mark, pick_closing_mark}, next_);
        const auto upgrade = named<battle::Upgrade>(std::string_view(track_).substr(next_, end - next_));
        if (!upgrade) refuse("the name of an upgrade");
        next_ += name_of(*upgrade).size();
        return *upgrade;
    }

    bool take(char mark) {
        const bool found = track_[next_] == mark;
        if (found) ++next_;
        return found;
    }

    [[noreturn]] void refuse(std::string_view expected) const {
        throw BadInput(fmt::format("{} at character {} should have {}, not \"{}\"", field_.path(), next_ + 1,
                                   expected, excerpt(std::string_view(track_).substr(next_), 12)));
    }

    const JsonNode& field_;
    std::string track_;
    Ticks end_;
    std::size_t next_ = 0;
};

void write_tracks(JsonWriter field, std::size_t tanks, std::span<const TimedTankCommand> timed_commands) {
    for (const TimedTankCommand& timed : timed_commands) tanks = std::max(tanks, index_of(timed.tank) + 1);
    std::vector<std::string> tracks(tanks);
    std::vector<Ticks> last_command_at(tracks.size());
    for (const TimedTankCommand& timed : timed_commands) {
        std::string& track = tracks.at(index_of(timed.tank));
        track += std::to_string(
            (timed.at - std::exchange(last_command_at[index_of(timed.tank)], timed.at)).count());
        append_marks(track, timed.command);
    }
    field.begin_list();
    for (const std::string& track : tracks) field.item().text(track);
}

std::vector<TimedTankCommand> read_tracks(const std::vector<JsonNode>& tracks, Ticks end) {
    std::vector<TimedTankCommand> timed_commands;
    for (std::uint8_t tank = 0; const JsonNode& track : tracks)
        TankCommandReader(track, end).read_into(timed_commands, battle::TankId{tank++});
    std::ranges::stable_sort(timed_commands, {}, &TimedTankCommand::at);
    return timed_commands;
}

}

void write_commands(JsonWriter field, const battle::Setup& setup,
                    std::span<const TimedTankCommand> timed_commands) {
    write_tracks(field, setup.players + setup.enemies, timed_commands);
}

void write_commands(JsonWriter field, const battle::MissionSetup& setup,
                    std::span<const TimedTankCommand> timed_commands) {
    write_tracks(field, setup.players, timed_commands);
}

void write_commands(JsonWriter field, const battle::ExpeditionSetup& setup,
                    std::span<const TimedTankCommand> timed_commands) {
    write_tracks(field, setup.players, timed_commands);
}

std::vector<TimedTankCommand> read_commands(const JsonNode& field, const battle::Setup& setup, Ticks end) {
    const std::size_t tanks = setup.players + setup.enemies;
    return read_tracks(field.items(tanks, tanks), end);
}

std::vector<TimedTankCommand> read_commands(const JsonNode& field, const battle::MissionSetup& setup,
                                            Ticks end) {
    return read_tracks(field.items(setup.players, setup.players + battle::most_enemies), end);
}

std::vector<TimedTankCommand> read_commands(const JsonNode& field, const battle::ExpeditionSetup& setup,
                                            Ticks end) {
    return read_commands(field, battle::MissionSetup{.players = setup.players}, end);
}

}
