#include "voxel_tanks/profile/games/save_preview.hpp"

namespace vt::profile {
namespace {

void cover_cell(battle::Map& map, defense::Cell cell, Terrain terrain, int side) {
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (const Tile tile{cell.x * defense::cell_tiles + x, cell.y * defense::cell_tiles + y};
                on_field(tile))
                map.terrain[tile] = terrain;
}

battle::Map field_now(const battle::State& state) {
    battle::Map map{state.field.terrain};
    for (const battle::Tank& tank : state.tanks)
        if (tank.alive)
            (tank.side() == battle::Side::players ? map.player_starts : map.enemy_starts)
                .push_back(tank.tile());
    return map;
}

battle::Map field_now(const defense::State& state) {
    battle::Map map = field_of({state.road});
    for (const defense::Pad& pad : state.build_state.pads)
        if (!pad.buried)
            cover_cell(map, pad.cell, pad.tower ? Terrain::breakable : Terrain::solid,
                       defense::cell_tiles - 1);
    return map;
}

battle::Map field_now(const siege::State& state) {
    battle::Map map = field_now(state.site);
    for (const Tile tile : all_tiles)
        if (state.ground[tile] != Terrain::open) map.terrain[tile] = state.ground[tile];
    map.player_starts = {state.tank().tile()};
    return map;
}

}

battle::Map field_of(const defense::Board& board) {
    battle::Map map{TerrainGrid(Terrain::open)};
    for (const defense::RoadCell& road : board.road.cells)
        cover_cell(map, road.cell, Terrain::mud, defense::cell_tiles);
    for (const defense::Cell pad : board.open_pads)
        cover_cell(map, pad, Terrain::solid, defense::cell_tiles - 1);
    return map;
}

battle::Map field_of(const siege::State& state) {
    return field_now(state);
}

battle::Map field_in(const replay::AnySave& save) {
    return std::visit([](const auto& held) { return field_now(held.snapshot.state); }, save);
}

}
