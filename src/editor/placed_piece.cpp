#include "voxel_tanks/editor/placed_piece.hpp"

#include "voxel_tanks/battle/hull.hpp"

namespace vt::editor {
namespace {

void add_to_mission(battle::Mission& mission, const PlacedPiece& placed) {
    const Piece& piece = placed.piece;
    if (const auto* tank = std::get_if<battle::TankKind>(&piece.kind))
        mission.enemies.push_back(
            {*tank, placed.spot, piece.arrival_seconds, {piece.holds_position, placed.patrols_to}});
    else
        mission.things.push_back(
            {std::get<battle::ThingKind>(piece.kind), placed.spot, piece.arrival_seconds});
}

}

bool PlacedPiece::meets(const PlacedPiece& other) const {
    return within_square(battle::hull_centre(spot), battle::hull_centre(other.spot),
                         (size_of(piece.kind) + size_of(other.piece.kind)) / 2);
}

std::vector<Tile> PlacedPiece::footprint() const {
    return battle::tiles_touched(battle::hull_centre(spot), size_of(piece.kind));
}

Tile nearest_spot_for(PieceKind kind, Tile wanted) {
    const int first = whole_tiles(battle::overhang_of(size_of(kind)));
    const int last = battle::last_lane - first;
    return {std::clamp(wanted.x, first, last), std::clamp(wanted.y, first, last)};
}

PlacedPieces pieces_on(const battle::Map& map) {
    PlacedPieces pieces;
    for (const Tile start : map.player_starts) pieces.push_back({player_start, start});
    for (const Tile start : map.enemy_starts) pieces.push_back({plain_enemy, start});
    if (!map.mission) return pieces;
    for (const battle::EnemySpawn& enemy : map.mission->enemies)
        pieces.push_back({{enemy.kind, enemy.arrival_seconds, enemy.posting.holds_position},
                          enemy.spot,
                          enemy.posting.patrols_to});
    for (const battle::ThingSpawn& thing : map.mission->things)
        pieces.push_back({{thing.kind, thing.arrival_seconds}, thing.spot});
    return pieces;
}

bool needs_mission(const PlacedPieces& pieces) {
    return std::ranges::any_of(
        pieces, [](const PlacedPiece& placed) { return !placed.is_player() && placed.piece != plain_enemy; });
}

battle::Map with_pieces(battle::Map map, PlacedPieces pieces) {
    std::ranges::sort(pieces, {}, [](const PlacedPiece& placed) { return reading_index(placed.spot); });
    map.player_starts.clear();
    map.enemy_starts.clear();
    if (map.mission)
        map.mission = battle::Mission{map.mission->terms, map.mission->difficulty};
    else if (needs_mission(pieces))
        map.mission = battle::Mission{};
    for (const PlacedPiece& placed : pieces) {
        if (placed.is_player())
            map.player_starts.push_back(placed.spot);
        else if (map.mission)
            add_to_mission(*map.mission, placed);
        else
            map.enemy_starts.push_back(placed.spot);
    }
    return map;
}

}
