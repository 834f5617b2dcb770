#include "voxel_tanks/editor/thumbnail.hpp"

#include <algorithm>

#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/editor/goal_draft.hpp"
#include "voxel_tanks/editor/placed_piece.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/ui/theme.hpp"
#include "voxel_tanks/voxel/projection.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::editor {
namespace {

constexpr int tile_pixels = 6;
constexpr int image_side = tile_pixels * field_tiles;
constexpr int wall_rise = 3;
constexpr Light wall_front_light{0.66F, 0.64F, 0.7F};
constexpr Light shadow_light{0.62F, 0.66F, 0.8F};
constexpr Colour shore_colour = rgb(0xc9bd7e);
constexpr Colour shallows_colour = rgb(0x7fd4ec);
constexpr std::array terrain_colours{rgb(0x74b944), rgb(0x71502f), rgb(0x35aef0), rgb(0xd9713f),
                                     rgb(0xcdd2e2)};
constexpr auto open_ground_colours = one_for_each<Biome>(terrain_colours[index_of(Terrain::open)],
                                                         rgb(0xe6c377), rgb(0xe4eef7), rgb(0x4d6470));
constexpr auto thing_colours = one_for_each<battle::ThingKind>(
    rgb(0xff8a2a), rgb(0x4fc3ff), rgb(0xffe14a), rgb(0xffffff), rgb(0x3a3d52), rgb(0x58e06a), rgb(0xe2452f),
    rgb(0xc98a3d), rgb(0xe04fc0), rgb(0x2ee6d6), rgb(0xfff0a8), rgb(0x7a7480));
constexpr auto thing_icon_rows = std::to_array<std::string_view>(
    {"   oooooo   ", "  oLLLLLLo  ", " oLLPPPPLLo ", "oLLPPPPPPPPo", "oLPPPPPPPPPo", "oLPPPPPPPPPo",
     "oPPPPPPPPPDo", "oPPPPPPPPPDo", "oPPPPPPPPDDo", " oDDPPPPDDo ", "  oDDDDDDo  ", "   oooooo   "});
constexpr auto tank_icon_rows = std::to_array<std::string_view>(
    {"     oooo     ", "     oLLo     ", "ooooooLLoooooo", "oDDoPoLLoPoDDo", "oPPoPoLLoPoPPo",
     "oDDPPLLLLPPDDo", "oPPPLLLLLLPPPo", "oDDPLLLLLLPDDo", "oPPPLLLLLLPPPo", "oDDPPLLLLPPDDo",
     "oPPPPDDDDPPPPo", "oDDoPPPPPPoDDo", "oDDooooooooDDo", "oooo      oooo"});

Terrain terrain_under(const TerrainGrid& terrain, Pixel at) {
    return terrain[{std::clamp(at.x, 0, image_side - 1) / tile_pixels,
                    std::clamp(at.y, 0, image_side - 1) / tile_pixels}];
}

int water_around(const TerrainGrid& terrain, Pixel at, int reach) {
    int wet = 0;
    for (const int y : {-reach, 0, reach})
        for (const int x : {-reach, 0, reach})
            wet += terrain_under(terrain, at + Pixel{x, y}) == Terrain::water ? 1 : 0;
    return wet;
}

Colour ground_colour(const TerrainGrid& terrain, Biome biome, Pixel at) {
    constexpr int all_around = 9;
    const int wet = water_around(terrain, at, 2);
    if (wet == all_around) return terrain_colours[index_of(Terrain::water)];
    if (2 * wet > all_around) return shallows_colour;
    if (water_around(terrain, at, 1) > 0) return shore_colour;
    const bool is_mud = terrain_under(terrain, at) == Terrain::mud;
    const bool is_light =
        is_mud ? (at.x / 4 + at.y) % 5 == 0 : (at.x / (4 * tile_pixels) + at.y / (4 * tile_pixels)) % 2 == 0;
    return lit(is_mud ? terrain_colours[index_of(Terrain::mud)] : open_ground_colours[index_of(biome)],
               Light{} * (is_light ? 1.06F : 1));
}

Colour wall_top_colour(Terrain wall, Pixel at) {
    const int course = wall == Terrain::breakable ? tile_pixels / 2 : tile_pixels;
    const int stagger = wall == Terrain::breakable ? at.y / course * course : 0;
    const bool is_joint = at.y % course == course - 1 || (at.x + stagger) % tile_pixels == tile_pixels - 1;
    return lit(terrain_colours[index_of(wall)], Light{} * (is_joint ? 0.88F : 1.06F));
}

Colour colour_at(const TerrainGrid& terrain, Biome biome, Pixel at) {
    const Pixel foot = at + Pixel{0, wall_rise};
    if (const Terrain raised = terrain_under(terrain, foot); is_wall(raised))
        return wall_top_colour(raised, foot);
    if (const Terrain here = terrain_under(terrain, at); is_wall(here))
        return lit(terrain_colours[index_of(here)], wall_front_light);
    const bool is_shaded = is_wall(terrain_under(terrain, at - Pixel{3, 2})) ||
                           is_wall(terrain_under(terrain, at - Pixel{2, 0}));
    return lit(ground_colour(terrain, biome, at), is_shaded ? shadow_light : Light{});
}

Bitmap icon_of(std::span<const std::string_view> rows, Colour paint, Direction facing) {
    const int side = static_cast<int>(rows.size());
    const std::array inks{Colour{}, ui::theme::shadow, paint, mixed(paint, white, 0.5F),
                          lit(paint, shadow_light)};
    Bitmap icon({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            icon.at(x, y) =
                inks[std::string_view(" oPLD").find(rows[facing == Direction::up ? y : side - 1 - y][x])];
    return icon;
}

Bitmap icon_of(battle::TankKind kind) {
    const Bitmap icon = icon_of(tank_icon_rows, scene::colour_of(kind, battle::Paint::cyan),
                                kind == battle::TankKind::player ? Direction::up : Direction::down);
    const int side = icon.width() * (battle::size_of(kind) / battle::hull_size);
    return side == icon.width() ? icon : voxel::resampled(icon, {side, side});
}

Bitmap icon_of(battle::ThingKind kind) {
    return icon_of(thing_icon_rows, thing_colours[index_of(kind)], Direction::up);
}

void mark_piece(Bitmap& image, const PlacedPiece& placed) {
    const Bitmap icon = std::visit([](auto kind) { return icon_of(kind); }, placed.piece.kind);
    const Pixel centre{(placed.spot.x + 1) * tile_pixels, (placed.spot.y + 1) * tile_pixels};
    voxel::overlay(image, icon, centred_on(centre, icon.size()).corner());
}

}

Picture thumbnail_of(const battle::Map& map, int side_in_pixels) {
    Bitmap image({image_side, image_side});
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.at(x, y) = colour_at(map.terrain, biome_of(map), {x, y});
    for (const PlacedPiece& placed : pieces_on(map)) mark_piece(image, placed);
    const int side = std::max(1, side_in_pixels);
    return picture_of(voxel::resampled(image, {side, side}));
}

}
