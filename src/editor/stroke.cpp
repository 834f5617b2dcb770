#include "voxel_tanks/editor/stroke.hpp"

#include <algorithm>

#include "piece_stroke.hpp"
#include "shapes.hpp"

namespace vt::editor {
namespace {

battle::Map with_terrain(battle::Map map, const Stroke& stroke, Terrain terrain) {
    Grid<bool> covered = tiles_covered(map.terrain, stroke);
    PlacedPieces pieces = pieces_on(map);
    const bool rubs_out_pieces = terrain == Terrain::open && stroke.tools.tool != Tool::fill;
    if (rubs_out_pieces)
        std::erase_if(pieces, [&](const PlacedPiece& placed) {
            return std::ranges::any_of(placed.footprint(), [&](Tile tile) { return covered[tile]; });
        });
    for (const PlacedPiece& placed : pieces)
        for (const Tile tile : placed.footprint()) covered[tile] = false;
    for (const Tile tile : all_tiles)
        if (covered[tile]) map.terrain[tile] = terrain;
    return with_pieces(std::move(map), std::move(pieces));
}

}

StrokeOutcome outcome_of(const battle::Map& map, const Stroke& stroke) {
    if (const auto terrain = terrain_of(stroke.tools.brush)) return {with_terrain(map, stroke, *terrain)};
    return outcome_of_placing(map, stroke);
}

battle::Map painted(const battle::Map& map, const Stroke& stroke) {
    return outcome_of(map, stroke).map;
}

}
