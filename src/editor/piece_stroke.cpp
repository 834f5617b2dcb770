#include "piece_stroke.hpp"

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/rules.hpp"

namespace vt::editor {
namespace {

template <class Matches>
std::optional<PlacedPiece> nearest_piece(const PlacedPieces& pieces, Tile spot, Matches matches) {
    PlacedPieces matching;
    std::ranges::copy_if(pieces, std::back_inserter(matching), matches);
    if (matching.empty()) return std::nullopt;
    return std::ranges::min(matching, {},
                            [spot](const PlacedPiece& placed) { return steps_between(placed.spot, spot); });
}

PlacedPiece carried_to(const PlacedPiece& placed, Tile spot, Tile image) {
    PlacedPiece carried{placed.piece, image};
    if (!placed.patrols_to) return carried;
    const Direction way = direction_to(placed.spot, *placed.patrols_to);
    const bool is_flipped = is_horizontal(way) ? image.x != spot.x : image.y != spot.y;
    const Tile end = battle::nearest_spot_on_field(
        moved(image, is_flipped ? opposite(way) : way, steps_between(placed.spot, *placed.patrols_to)));
    if (end != image) carried.patrols_to = end;
    return carried;
}

class Placing {
public:
    Placing(const battle::Map& map, const ToolSettings& tools)
        : map_(map), tools_(tools), standing_(pieces_on(map)) {}

    std::optional<PlacedPiece> lift(Tile touched) {
        const PlacedPiece hand{plain_enemy, touched};
        const auto lifted = nearest_piece(standing_, touched, [&](const PlacedPiece& placed) {
            return placed.is_player() == (tools_.brush == Brush::player) && placed.meets(hand);
        });
        if (!lifted) return std::nullopt;
        for (const Tile image : images_of(lifted->spot, lifted->piece))
            std::erase_if(standing_, [&](const PlacedPiece& placed) {
                return placed.spot == image && placed.piece.kind == lifted->piece.kind;
            });
        return lifted;
    }

    void set_down(const PlacedPiece& held, Tile wanted) {
        const Tile spot = nearest_spot_for(held.piece.kind, wanted);
        for (const Tile image : images_of(spot, held.piece)) add(carried_to(held, spot, image));
        while (std::ranges::count_if(all_pieces(), &PlacedPiece::is_player) > battle::most_players)
            std::erase(standing_, nearest_piece(standing_, spot, &PlacedPiece::is_player).value());
    }

    bool was_refused() const { return limit_met_ && added_.empty(); }
    StrokeOutcome outcome() const { return {with_pieces(map_, all_pieces()), limit_met_}; }

private:
    std::vector<Tile> images_of(Tile spot, const Piece& piece) const {
        return mirror_images(spot, tools_.brush_size(), is_boss(piece.kind) ? Mirror::none : tools_.mirror);
    }

    PlacedPieces all_pieces() const {
        PlacedPieces all = standing_;
        all.insert(all.end(), added_.begin(), added_.end());
        return all;
    }

    void add(const PlacedPiece& placed) {
        const auto is_in_the_way = [&](const PlacedPiece& other) { return other.meets(placed); };
        if (std::ranges::any_of(added_, is_in_the_way) ||
            (placed.is_player() && std::ssize(added_) == battle::most_players))
            return;
        PlacedPieces wanted = all_pieces();
        std::erase_if(wanted, is_in_the_way);
        wanted.push_back(placed);
        if (const auto broken =
                map_.mission || needs_mission(wanted) ? limit_broken_by(wanted) : std::nullopt) {
            limit_met_ = broken;
            return;
        }
        std::erase_if(standing_, is_in_the_way);
        for (const Tile tile : placed.footprint()) map_.terrain[tile] = Terrain::open;
        added_.push_back(placed);
    }

    battle::Map map_;
    ToolSettings tools_;
    PlacedPieces standing_;
    PlacedPieces added_;
    std::optional<Limit> limit_met_;
};

}

StrokeOutcome outcome_of_placing(const battle::Map& map, const Stroke& stroke) {
    const Piece chosen = stroke.tools.brush == Brush::player ? player_start : as_placed(stroke.tools.piece);
    Placing placing(map, stroke.tools);
    const auto lifted = placing.lift(stroke.path.front());
    if (!lifted)
        placing.set_down({chosen}, stroke.path.back());
    else if (stroke.path.size() > 1)
        placing.set_down(*lifted, stroke.path.back());
    else if (lifted->piece != chosen)
        placing.set_down(
            {chosen, lifted->spot, can_hold_position(chosen.kind) ? lifted->patrols_to : std::nullopt},
            lifted->spot);
    StrokeOutcome outcome = placing.outcome();
    if (placing.was_refused()) outcome.map = map;
    return outcome;
}

}
