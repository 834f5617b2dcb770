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
    BranchRanks ranks{};
    Ticks recharge{};
    Ticks silenced{};
    Ticks next_pulse{};

    int rank_in(Branch branch) const {
        return kind_of(branch) == kind ? ranks[index_of(branch) % branches_per_kind] : 0;
    }
    int total_rank() const { return ranks.front() + ranks.back(); }
    bool matches(const Tower& other) const { return kind == other.kind && level == other.level; }

    friend bool operator==(const Tower&, const Tower&) = default;
};

struct Pad {
    PadId id{};
    Cell cell;
    bool buried = false;
    std::optional<Tower> tower;
    bool flooded = false;
    bool raised = false;

    friend bool operator==(const Pad&, const Pad&) = default;
};

enum class OfferSlot : std::uint8_t {};

struct Offer {
    TowerKind kind = TowerKind::cannon;
    int level = 1;
    Gold price = 0;
    bool sold = false;

    Tower tower() const { return {.kind = kind, .level = level}; }

    friend bool operator==(const Offer&, const Offer&) = default;
};

struct BuildState {
    std::vector<Pad> pads;
    Gold gold = 0;
    Gold clearing_price = 0;
    std::vector<Offer> offers;

    Pad& pad(PadId id) { return pads[index_of(id)]; }
    const Pad& pad(PadId id) const { return pads[index_of(id)]; }

    friend bool operator==(const BuildState&, const BuildState&) = default;
};

struct Weakening {
    int percent = 0;
    Ticks left{};

    friend bool operator==(Weakening, Weakening) = default;
};

struct Afflictions {
    int stripped_percent = 0;
    int spin_ups = 0;
    Weakening marked;
    Weakening brittle;
    Ticks stopped{};
    Ticks steady{};

    friend bool operator==(const Afflictions&, const Afflictions&) = default;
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
    int haste_percent = 0;
    Afflictions afflictions;

    friend bool operator==(const Attacker&, const Attacker&) = default;
};

enum class HazardKind : std::uint8_t { fire, mine };

constexpr auto names_of(HazardKind) {
    return name_list("fire", "mine");
}

struct Hazard {
    HazardKind kind = HazardKind::fire;
    std::optional<PadId> pad;
    Length place = 0;
    Health damage = 0;
    Ticks age{};

    friend bool operator==(const Hazard&, const Hazard&) = default;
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
    std::vector<Hazard> hazards;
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
bool awaits_branch(const Rules& rules, const Tower& tower);
std::optional<PadId> pad_awaiting_branch(const BuildState& build_state, const Rules& rules);
std::vector<Offer> offers_in(const State& state, const Rules& rules);

}
