#pragma once

#include <span>
#include <variant>

#include "voxel_tanks/battle/tank_spec.hpp"
#include "voxel_tanks/battle/things.hpp"

namespace vt::editor {

using PieceKind = std::variant<battle::TankKind, battle::ThingKind>;

struct Piece {
    PieceKind kind = battle::TankKind::aggressive;
    int arrival_seconds = 0;
    bool holds_position = false;

    friend bool operator==(const Piece&, const Piece&) = default;
};

inline constexpr Piece plain_enemy{};
inline constexpr Piece player_start{battle::TankKind::player};

std::span<const PieceKind> placeable_kinds();
bool is_boss(PieceKind kind);
bool is_pick_up(PieceKind kind);
bool can_arrive_later(PieceKind kind);
bool can_hold_position(PieceKind kind);
Length size_of(PieceKind kind);
Piece as_placed(Piece piece);

}
