#include "voxel_tanks/editor/limits.hpp"

#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::editor {
namespace {

int weight_towards(Limit limit, PieceKind kind) {
    const auto* tank = std::get_if<battle::TankKind>(&kind);
    switch (limit) {
        case Limit::bosses: return is_boss(kind) ? 1 : 0;
        case Limit::pick_ups: return is_pick_up(kind) ? 1 : 0;
        case Limit::things: return tank == nullptr ? 1 : 0;
        case Limit::enemies: break;
    }
    return tank == nullptr ? 0 : 1 + spec_of(battle::campaign_rules(), *tank).followers;
}

}

int most_allowed(Limit limit) {
    return one_for_each<Limit>(1, battle::most_enemies, battle::most_pick_ups,
                               battle::most_things)[index_of(limit)];
}

int count_towards(Limit limit, const PlacedPieces& pieces) {
    int count = 0;
    for (const PlacedPiece& placed : pieces)
        if (!placed.is_player()) count += weight_towards(limit, placed.piece.kind);
    return count;
}

std::optional<Limit> limit_broken_by(const PlacedPieces& pieces) {
    for (const Limit limit : every<Limit>())
        if (count_towards(limit, pieces) > most_allowed(limit)) return limit;
    return std::nullopt;
}

}
