#pragma once

#include <vector>

#include "arena.hpp"

namespace vt::battle::arenas {

bool has_sound_terrain(const Arena& arena);
std::vector<Tile> fair_enemy_spots(const Arena& arena);
bool is_fair(const Arena& arena, std::span<const Tile> enemy_spots);

}
