#pragma once

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/editor/piece.hpp"

namespace vt::editor {

struct PlacedPiece {
    Piece piece;
    Tile spot;
    std::optional<Tile> patrols_to;

    bool is_player() const { return piece == player_start; }
    bool meets(const PlacedPiece& other) const;
    std::vector<Tile> footprint() const;

    friend bool operator==(const PlacedPiece&, const PlacedPiece&) = default;
};

using PlacedPieces = std::vector<PlacedPiece>;

Tile nearest_spot_for(PieceKind kind, Tile wanted);
PlacedPieces pieces_on(const battle::Map& map);
bool needs_mission(const PlacedPieces& pieces);
battle::Map with_pieces(battle::Map map, PlacedPieces pieces);

}
