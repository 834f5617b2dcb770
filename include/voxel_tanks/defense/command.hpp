#pragma once

#include <utility>
#include <variant>

#include "voxel_tanks/defense/state.hpp"

namespace vt::defense {

struct Build {
    PadId pad;
    TowerKind kind;
};

struct Move {
    PadId from;
    PadId to;
};

struct BuyTwin {
    PadId pad;
};

struct Sell {
    PadId pad;
};

struct SetAim {
    PadId pad;
    TargetPriority aim;
};

struct Clear {
    PadId pad;
};

struct Undo {};
struct StartWave {};

struct Buy {
    PadId pad;
    OfferSlot slot;
};

struct ChooseBranch {
    PadId pad;
    Branch branch;
};

using Command = std::variant<Build, Move, BuyTwin, Sell, SetAim, Clear, Undo, StartWave, Buy, ChooseBranch>;
using Commands = std::vector<Command>;

enum class Refusal : std::uint8_t {
    gold,
    rubble,
    taken,
    no_tower,
    no_rubble,
    same_pad,
    highest_level,
    nothing_to_undo,
    wave_running,
    game_over,
    not_on_offer,
    flooded,
    no_choice,
    choice_waits
};

constexpr auto names_of(Refusal) {
    return name_list("gold", "rubble", "taken", "no_tower", "no_rubble", "same_pad", "highest_level",
                     "nothing_to_undo", "wave_running", "game_over", "not_on_offer", "flooded", "no_choice",
                     "choice_waits");
}

enum class CommandEffect : std::uint8_t {
    built,
    moved,
    swapped,
    merged,
    sold,
    aimed,
    cleared,
    undone,
    started,
    branched
};

struct CommandResult {
    std::optional<Refusal> refusal;
    CommandEffect effect = CommandEffect::built;
    PadId pad{};
    Gold price = 0;
    BuildState after;

    const std::optional<Tower>& tower() const { return after.pad(pad).tower; }
};

Command purchase_of(const Rules& rules, OfferSlot slot, PadId pad);
CommandResult preview(const State& state, const Rules& rules, const Command& command);

}
