#include "voxel_tanks/editor/stroke.hpp"

#include <algorithm>

#include "shapes.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/rules.hpp"

namespace vt::editor {
namespace {

using Starts = std::vector<Tile>;

auto overlapping(Tile spot) {
    return [spot](Tile other) { return battle::hulls_overlap(spot, other); };
}

void clear_ground_under(TerrainGrid& terrain, Tile start) {
    for (const Tile tile : battle::tiles_under(start)) terrain[tile] = Terrain::open;
}

void paint_terrain(battle::Map& map, const Stroke& stroke, Terrain terrain) {
    Grid<bool> covered = tiles_covered(map.terrain, stroke);
    const bool rubs_out_starts = terrain == Terrain::open && stroke.tools.tool != Tool::fill;
    for (Starts* starts : {&map.player_starts, &map.enemy_starts}) {
        if (rubs_out_starts)
            std::erase_if(*starts, [&](Tile start) {
                return std::ranges::any_of(battle::tiles_under(start),
                                           [&](Tile tile) { return covered[tile]; });
            });
        for (const Tile start : *starts)
            for (const Tile tile : battle::tiles_under(start)) covered[tile] = false;
    }
    for (const Tile tile : all_tiles)
        if (covered[tile]) map.terrain[tile] = terrain;
}

bool lift_start(Starts& starts, Tile touched, const ToolSettings& tools) {
    const auto distance = [touched](Tile start) { return steps_between(start, touched); };
    Starts near;
    std::ranges::copy_if(starts, std::back_inserter(near), overlapping(touched));
    if (near.empty()) return false;
    for (const Tile image :
         mirror_images(std::ranges::min(near, {}, distance), tools.brush_size(), tools.mirror))
        std::erase(starts, image);
    return true;
}

void set_down_starts(battle::Map& map, Starts& starts, Tile spot, const ToolSettings& tools) {
    const std::size_t most = tools.brush == Brush::player ? battle::most_players : field_area;
    Starts placed;
    for (const Tile image : mirror_images(spot, tools.brush_size(), tools.mirror)) {
        if (placed.size() == most || std::ranges::any_of(placed, overlapping(image))) continue;
        std::erase_if(map.player_starts, overlapping(image));
        std::erase_if(map.enemy_starts, overlapping(image));
        clear_ground_under(map.terrain, image);
        placed.push_back(image);
    }
    while (starts.size() + placed.size() > most)
        starts.erase(
            std::ranges::min_element(starts, {}, [spot](Tile start) { return steps_between(start, spot); }));
    starts.insert(starts.end(), placed.begin(), placed.end());
    std::ranges::sort(starts, {}, reading_index);
}

void move_starts(battle::Map& map, const Stroke& stroke) {
    Starts& starts = stroke.tools.brush == Brush::player ? map.player_starts : map.enemy_starts;
    const bool lifted = lift_start(starts, stroke.path.front(), stroke.tools);
    if (!lifted || stroke.path.size() > 1) set_down_starts(map, starts, stroke.path.back(), stroke.tools);
}

}

battle::Map painted(const battle::Map& map, const Stroke& stroke) {
    battle::Map result = map;
    if (const auto terrain = terrain_of(stroke.tools.brush))
        paint_terrain(result, stroke, *terrain);
    else
        move_starts(result, stroke);
    return result;
}

}
