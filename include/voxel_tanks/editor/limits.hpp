#pragma once

#include "voxel_tanks/editor/placed_piece.hpp"

namespace vt::editor {

enum class Limit : std::uint8_t { bosses, enemies, pick_ups, things };

constexpr auto names_of(Limit) {
    return name_list("bosses", "enemies", "pick_ups", "things");
}

int most_allowed(Limit limit);
int count_towards(Limit limit, const PlacedPieces& pieces);
std::optional<Limit> limit_broken_by(const PlacedPieces& pieces);

}
