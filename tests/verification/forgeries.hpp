#pragma once

#include <algorithm>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::test::verification_tests {

inline void forge_map(battle::Map& map) {
    Terrain& corner = map.terrain[{0, 0}];
    corner = corner == Terrain::mud ? Terrain::open : Terrain::mud;
}

inline void forge_map(defense::Board& board) {
    board.road.cells.back().muddy = !board.road.cells.back().muddy;
}

inline void forge_map(siege::Board& board) {
    forge_map(board.site);
}

template <replay::Match M>
void forge_last_enemy_command(replay::Recording<M>& recording) {
    const auto is_an_enemys = [&](const replay::TimedTankCommand& timed) {
        return static_cast<int>(timed.tank) >= recording.setup.players;
    };
    battle::TankCommand& command =
        std::find_if(recording.timed_commands.rbegin(), recording.timed_commands.rend(), is_an_enemys)
            ->command;
    command.fire = !command.fire;
}

}
