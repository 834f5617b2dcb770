#include "systems.hpp"

namespace vt::siege {
namespace {

using defense::Cell;
using defense::Pad;

constexpr std::size_t pads_lost = 2;
constexpr std::size_t pads_raised = 3;
constexpr int flooded_cells_each_way = 3;
constexpr int ponds_dug = 4;
constexpr int mud_patches = 14;
constexpr int change_stream = 5;

std::vector<Pad*> open_pads_nearest(State& state, Cell place, std::size_t count) {
    std::vector<Pad*> pads;
    for (Pad& pad : state.site.build_state.pads)
        if (!pad.buried) pads.push_back(&pad);
    std::ranges::stable_sort(pads, {}, [place](const Pad* pad) {
        return std::abs(pad->cell.x - place.x) + std::abs(pad->cell.y - place.y);
    });
    pads.resize(std::min(count, pads.size()));
    return pads;
}

void give_up(State& state, const Rules& rules, Pad& lost) {
    defense::BuildState& build_state = state.site.build_state;
    const std::optional<defense::Tower> tower = std::exchange(lost.tower, std::nullopt);
    lost.buried = true;
    if (!tower) return;
    for (Pad* pad : open_pads_nearest(state, lost.cell, build_state.pads.size()))
        if (!pad->tower) {
            pad->tower = tower;
            return;
        }
    build_state.gold += worth_of(rules.site, tower->kind, tower->level);
}

std::vector<Pad*> bury_pads_near(State& state, const Rules& rules, Cell place) {
    std::vector<Pad*> pads = open_pads_nearest(state, place, pads_lost);
    for (Pad* pad : pads) pad->buried = true;
    for (Pad* pad : pads) give_up(state, rules, *pad);
    return pads;
}

int bend_nearest_the_middle(const defense::Road& road) {
    const int middle = static_cast<int>(road.cells.size()) / 2;
    for (int offset = 0; offset < middle; ++offset)
        for (const int index : {middle + offset, middle - offset})
            if (road.cells[index].arrival != road.cells[index].departure) return index;
    return middle;
}

void flood_bend(State& state, const Rules& rules) {
    std::vector<defense::RoadCell>& road = state.site.road.cells;
    const int bend = bend_nearest_the_middle(state.site.road);
    for (int index = 0; defense::RoadCell & cell : road)
        cell.muddy = std::abs(index++ - bend) <= flooded_cells_each_way || cell.muddy;
    for (Pad* pad : bury_pads_near(state, rules, road[bend].cell)) {
        pad->flooded = true;
        fill_cell(state.ground, pad->cell, Terrain::water);
    }
}

TerrainGrid with_every_pad_built_on(const State& state) {
    TerrainGrid terrain = state.ground;
    for (const Pad& pad : state.site.build_state.pads) fill_cell(terrain, pad.cell, Terrain::water);
    for (const defense::RoadCell& end : {state.site.road.cells.front(), state.site.road.cells.back()})
        fill_cell(terrain, end.cell, Terrain::water);
    return terrain;
}

void cover_open_ground(State& state, Terrain with, int cells) {
    std::vector<Cell> vacant;
    const TerrainGrid built = with_every_pad_built_on(state);
    for (int y = 0; y < defense::board_cells; ++y)
        for (int x = 0; x < defense::board_cells; ++x)
            if (const Cell cell{x, y};
                built[tile_at(centre_of(cell))] == Terrain::open &&
                !touches(cell, defense::cell_of(state.tank().home)) &&
                std::ranges::count(state.site.road.cells, cell, &defense::RoadCell::cell) == 0)
                vacant.push_back(cell);
    Random(hash_combine(state.seed, change_stream, with)).shuffle(vacant);
    for (const Cell cell : vacant) {
        TerrainGrid covered = with_every_pad_built_on(state);
        fill_cell(covered, cell, with);
        if (!is_in_one_piece(covered, state.tank().home)) continue;
        fill_cell(state.ground, cell, with);
        if (--cells == 0) return;
    }
}

Length place_for_second_gate(const defense::Road& road, const Rules& rules) {
    auto index = road.cells.size() * rules.second_gate_percent / 100;
    while (index + 2 < road.cells.size() && road.cells[index].arrival != road.cells[index].departure) ++index;
    return static_cast<int>(index) * defense::cell_length;
}

void move_tank_off_obstacles(State& state) {
    battle::Tank& tank = state.tank();
    const TerrainGrid& terrain = state.field.field.terrain;
    const auto is_clear = [&](Tile tile) { return is_drivable(terrain_at(terrain, tile)); };
    if (std::ranges::all_of(battle::tiles_touched(tank.position, tank.size), is_clear)) return;
    tank.position = battle::hull_centre(std::ranges::min(all_tiles, {}, [&](Tile spot) {
        return std::pair{!battle::hull_fits(terrain, spot), steps_between(spot, tank.tile())};
    }));
}

}

void change_board(State& state, const Rules& rules, BoardChange change) {
    defense::Road& road = state.site.road;
    switch (change) {
        case BoardChange::open_second_gate: state.second_gate = place_for_second_gate(road, rules); break;
        case BoardChange::flood_bend: flood_bend(state, rules); break;
        case BoardChange::dry_road:
            for (defense::RoadCell& cell : road.cells) cell.muddy = false;
            break;
        case BoardChange::dig_ponds: cover_open_ground(state, Terrain::water, ponds_dug); break;
        case BoardChange::spread_mud: cover_open_ground(state, Terrain::mud, mud_patches); break;
        case BoardChange::clear_rubble:
            for (Pad& pad : state.site.build_state.pads) pad.buried = pad.flooded;
            break;
        case BoardChange::bury_last_pads: bury_pads_near(state, rules, road.cells.back().cell); break;
        case BoardChange::bury_first_pads: bury_pads_near(state, rules, road.cells.front().cell); break;
        case BoardChange::raise_pads:
            for (Pad* pad :
                 open_pads_nearest(state, road.cells[bend_nearest_the_middle(road)].cell, pads_raised))
                pad->raised = true;
            break;
        case BoardChange::none: break;
    }
}

void update_obstacles(State& state) {
    TerrainGrid& terrain = state.field.field.terrain = state.ground;
    const std::vector<defense::RoadCell>& road = state.site.road.cells;
    for (const defense::RoadCell& paved : road)
        if (paved.muddy) fill_cell(terrain, paved.cell, Terrain::mud);
    for (const Cell end : {road.front().cell, road.back().cell}) fill_cell(terrain, end, Terrain::water);
    for (const Pad& pad : state.site.build_state.pads)
        if (pad.tower || pad.buried) fill_cell(terrain, pad.cell, Terrain::water);
    move_tank_off_obstacles(state);
}

}
