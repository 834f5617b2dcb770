#include "thumbnail.hpp"

#include <algorithm>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/screens/maps/maps.hpp"
#include "voxel_tanks/ui/theme.hpp"
#include "voxel_tanks/voxel/projection.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::screens::map_editor {
namespace {

constexpr int chart_cell = 6;
constexpr int chart_side = chart_cell * field_tiles;
constexpr int wall_rise = 2;
constexpr Colour chart_shore = rgb(0xc9bd7e);
constexpr Colour chart_shallows = rgb(0x7fd4ec);
constexpr std::array chart_colours{rgb(0x62a04b), rgb(0x71502f), rgb(0x3a9bdc), rgb(0xd9713f), rgb(0xa9b4c8)};
constexpr auto tank_token = std::to_array<std::string_view>(
    {"     oooo     ", "     oLLo     ", "ooooooLLoooooo", "oDDoPoLLoPoDDo", "oPPoPoLLoPoPPo",
     "oDDPPLLLLPPDDo", "oPPPLLLLLLPPPo", "oDDPLLLLLLPDDo", "oPPPLLLLLLPPPo", "oDDPPLLLLPPDDo",
     "oPPPPDDDDPPPPo", "oDDoPPPPPPoDDo", "oDDooooooooDDo", "oooo      oooo"});

Terrain charted_at(const TerrainGrid& terrain, Pixel at) {
    return terrain[{std::clamp(at.x, 0, chart_side - 1) / chart_cell,
                    std::clamp(at.y, 0, chart_side - 1) / chart_cell}];
}

int water_around(const TerrainGrid& terrain, Pixel at, int reach) {
    int wet = 0;
    for (const int y : {-reach, 0, reach})
        for (const int x : {-reach, 0, reach})
            wet += charted_at(terrain, at + Pixel{x, y}) == Terrain::water ? 1 : 0;
    return wet;
}

Colour charted_ground(const TerrainGrid& terrain, Pixel at) {
    constexpr int all_around = 9;
    const int wet = water_around(terrain, at, 2);
    if (wet == all_around) return chart_colours[index_of(Terrain::water)];
    if (2 * wet > all_around) return chart_shallows;
    if (water_around(terrain, at, 1) > 0) return chart_shore;
    const bool is_mud = charted_at(terrain, at) == Terrain::mud;
    const bool is_light =
        is_mud ? (at.x / 4 + at.y) % 5 == 0 : (at.x / (4 * chart_cell) + at.y / (4 * chart_cell)) % 2 == 0;
    return lit(chart_colours[index_of(is_mud ? Terrain::mud : Terrain::open)],
               Light{} * (is_light ? 1.06F : 1));
}

Colour charted_wall_top(Terrain wall, Pixel at) {
    const int course = wall == Terrain::breakable ? chart_cell / 2 : chart_cell;
    const int stagger = wall == Terrain::breakable ? at.y / course * course : 0;
    const bool is_joint = at.y % course == course - 1 || (at.x + stagger) % chart_cell == chart_cell - 1;
    return lit(chart_colours[index_of(wall)], Light{} * (is_joint ? 0.88F : 1.06F));
}

Colour charted(const TerrainGrid& terrain, Pixel at) {
    const Pixel foot = at + Pixel{0, wall_rise};
    if (const Terrain raised = charted_at(terrain, foot); is_wall(raised))
        return charted_wall_top(raised, foot);
    if (const Terrain here = charted_at(terrain, at); is_wall(here))
        return lit(chart_colours[index_of(here)], voxel::front_light);
    const bool is_shaded =
        is_wall(charted_at(terrain, at - Pixel{3, 2})) || is_wall(charted_at(terrain, at - Pixel{2, 0}));
    return lit(charted_ground(terrain, at), is_shaded ? voxel::shadow_light : Light{});
}

Bitmap token_of(Colour paint, Direction facing) {
    const int side = static_cast<int>(tank_token.size());
    const std::array inks{Colour{}, ui::theme::shadow, paint, mixed(paint, white, 0.5F),
                          lit(paint, voxel::shadow_light)};
    Bitmap token({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            token.at(x, y) = inks[std::string_view(" oPLD").find(
                tank_token[facing == Direction::up ? y : side - 1 - y][x])];
    return token;
}

void mark_starts(Bitmap& chart, const std::vector<Tile>& starts, battle::TankKind kind, Direction facing) {
    const Bitmap token = token_of(scene::colour_of(kind, battle::Paint::cyan), facing);
    for (const Tile start : starts)
        voxel::overlay(
            chart, token,
            centred_on({(start.x + 1) * chart_cell, (start.y + 1) * chart_cell}, token.size()).corner());
}

}

void Thumbnail::add_to(ui::Form& form, Rect box, const battle::Map& map, Colour tint) {
    const int side = form.canvas().length(box.width);
    if (!picture_ || picture_->width() != side || map_ != map) picture_ = thumbnail_of(map, side);
    map_ = map;
    form.well(box.inset(-2), ui::theme::shadow);
    form.picture(box, picture_, tint);
}

}

namespace vt::screens {

Picture thumbnail_of(const battle::Map& map, int side_in_pixels) {
    Bitmap chart({map_editor::chart_side, map_editor::chart_side});
    for (int y = 0; y < chart.height(); ++y)
        for (int x = 0; x < chart.width(); ++x) chart.at(x, y) = map_editor::charted(map.terrain, {x, y});
    map_editor::mark_starts(chart, map.enemy_starts, battle::TankKind::aggressive, Direction::down);
    map_editor::mark_starts(chart, map.player_starts, battle::TankKind::player, Direction::up);
    const int side = std::max(1, side_in_pixels);
    return picture_of(voxel::resampled(chart, {side, side}));
}

}
