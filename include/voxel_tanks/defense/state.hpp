#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/defense/board.hpp"
#include "voxel_tanks/defense/waves.hpp"

namespace vt::defense {

enum class PadId : std::uint8_t {};

enum class TargetPriority : std::uint8_t { first, strongest, nearest };

constexpr auto names_of(TargetPriority) {
    return name_list("first", "strongest", "nearest");
}

struct Tower {
    TowerKind kind = TowerKind::cannon;
    int level = 1;
    TargetPriority aim = TargetPriority::first;
    Ticks setting_up{};
    Ticks reload{};

    bool matches(const Tower& other) const { return kind == other.kind && level == other.level; }

    friend bool operator==(const Tower&, const Tower&) = default;
};

struct Pad {
    PadId id{};
    Cell cell;
    bool buried = false;
    std::optional<Tower> tower;

    friend bool operator==(const Pad&, const Pad&) = default;
};

struct BuildState {
    std::vector<Pad> pads;
    Gold gold = 0;
    Gold clearing_price = 0;

    Pad& pad(PadId id) { return pads[index_of(id)]; }
    const Pad& pad(PadId id) const { return pads[index_of(id)]; }

    friend bool operator==(const BuildState&, const BuildState&) = default;
};

struct Attacker {
    Spawn spawn;
    int escort_group = 0;
    Health health = 0;
    Length travelled = 0;
    Length speed = 0;
    Point position;
    int chill_percent = 0;
    Ticks chilled{};

    friend bool operator==(const Attacker&, const Attacker&) = default;
};

enum class Phase : std::uint8_t { preparation, wave, lost };

constexpr auto names_of(Phase) {
    return name_list("preparation", "wave", "lost");
}

struct State {
    Road road;
    BuildState build_state;
    std::vector<BuildState> undo_steps;
    Phase phase = Phase::preparation;
    int wave = 1;
    int lives = 0;
    std::vector<Spawn> spawns;
    std::size_t entered = 0;
    std::vector<Attacker> attackers;
    Ticks now{};
    Ticks wave_time{};
    std::int64_t kills = 0;
    Score kill_score = 0;
    Score score = 0;

    friend bool operator==(const State&, const State&) = default;
};

struct Setup {
    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
    int first_wave = 1;
};

State new_game(const Setup& setup, const Rules& rules, const Board& board);
Length reach_of(const Rules& rules, const Tower& tower);

}
