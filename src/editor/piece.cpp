#include "voxel_tanks/editor/piece.hpp"

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"

namespace vt::editor {

std::span<const PieceKind> placeable_kinds() {
    static const std::vector<PieceKind> kinds = [] {
        std::vector<PieceKind> all;
        std::ranges::copy_if(every<battle::TankKind>(), std::back_inserter(all), battle::can_be_placed);
        std::ranges::copy(every<battle::ThingKind>(), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

bool is_boss(PieceKind kind) {
    const auto* tank = std::get_if<battle::TankKind>(&kind);
    return tank != nullptr && battle::is_boss(*tank);
}

bool is_pick_up(PieceKind kind) {
    const auto* thing = std::get_if<battle::ThingKind>(&kind);
    return thing != nullptr && battle::is_pick_up(*thing);
}

bool can_arrive_later(PieceKind kind) {
    return is_pick_up(kind) || can_hold_position(kind);
}

bool can_hold_position(PieceKind kind) {
    return std::holds_alternative<battle::TankKind>(kind) && kind != player_start.kind && !is_boss(kind);
}

Length size_of(PieceKind kind) {
    const auto* tank = std::get_if<battle::TankKind>(&kind);
    return tank != nullptr ? battle::size_of(*tank) : battle::hull_size;
}

Piece as_placed(Piece piece) {
    if (!can_arrive_later(piece.kind)) piece.arrival_seconds = 0;
    if (!can_hold_position(piece.kind)) piece.holds_position = false;
    return piece;
}

}
