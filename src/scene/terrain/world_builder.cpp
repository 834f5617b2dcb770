#include "voxel_tanks/scene/terrain/world_builder.hpp"

#include "field_props.hpp"
#include "foam.hpp"
#include "surroundings.hpp"

namespace vt::scene {
namespace {

constexpr float day_haze = 0.44F;
constexpr float night_haze = 0.44F;
constexpr float day_haze_distance = 70;
constexpr float night_haze_distance = 40;

TerrainLayout as_first_built(const TerrainLayout& layout) {
    TerrainLayout ground{.terrain = layout.terrain, .paved = layout.paved};
    for (const Tile tile : all_tiles)
        if (is_wall(layout.terrain[tile]) ||
            (layout.damage[tile] > 0 && layout.terrain[tile] != Terrain::mud))
            ground.terrain[tile] = Terrain::solid;
    return ground;
}

void fill_block(voxel::HeightMap& ground, Rect block, const voxel::Column& column) {
    const Rect inside = overlap(block, ground.area);
    for (int y = inside.y; y < inside.bottom(); ++y)
        for (int x = inside.x; x < inside.right(); ++x) ground.at(x, y) = column;
}

void for_each_block(Rect area, int side, auto visit) {
    for (int y = floor_divided(area.y, side) * side; y < area.bottom(); y += side)
        for (int x = floor_divided(area.x, side) * side; x < area.right(); x += side)
            visit(Rect{x, y, side, side});
}

}

voxel::Lighting lighting_of(const Landscape& landscape) {
    return {light_of(landscape.sun),
            light_of(landscape.sky),
            landscape.is_dark(),
            {landscape.haze, landscape.is_dark() ? night_haze : day_haze, field_columns,
             landscape.is_dark() ? night_haze_distance : day_haze_distance}};
}

void WorldBuilder::shape_ground(Rect columns) {
    const FieldGround field(landscape_, ground_layout_, salt_);
    const Surroundings surroundings(landscape_, ground_layout_, salt_);
    voxel::HeightMap ground(columns);
    for_each_block(columns, ground_cell, [&](Rect cell) {
        if (!field_columns.meets(cell)) fill_block(ground, cell, surroundings.valley_column(cell.x, cell.y));
        if (!field_columns.meets(cell.inset(-ground_cell)) && !surroundings.is_on_plateau(cell.x, cell.y) &&
            !surroundings.is_on_plateau(cell.right() - 1, cell.bottom() - 1))
            return;
        for_each_block(overlap(cell, columns), 1, [&](Rect one) {
            if (field_columns.meets(one))
                ground.at(one.x, one.y) = field.column_at(one.x, one.y);
            else if (surroundings.is_on_plateau(one.x, one.y))
                ground.at(one.x, one.y) =
                    surroundings.plateau_column(one.x, one.y, field.column_at(one.x, one.y));
        });
    });
    add_foam(ground, landscape_.foam);
    ground_ = std::make_shared<const voxel::HeightMap>(std::move(ground));
    surrounding_props_ = surroundings.props_in(columns);
}

voxel::Diorama WorldBuilder::build(const TerrainLayout& layout, Rect columns) {
    const TerrainLayout earlier = std::exchange(ground_layout_, as_first_built(layout));
    if (earlier != ground_layout_ || !ground_ || ground_->area != columns) shape_ground(columns);
    voxel::Diorama diorama{world_floor, ground_, field_props(landscape_, layout, salt_),
                           lighting_of(landscape_)};
    diorama.placements.insert(diorama.placements.end(), surrounding_props_.begin(), surrounding_props_.end());
    return diorama;
}

}
