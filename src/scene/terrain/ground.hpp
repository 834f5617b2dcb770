#pragma once

#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/scene/terrain/terrain_layout.hpp"

namespace vt::scene {

inline constexpr int world_floor = -26;
inline constexpr int water_drop = 4;
inline constexpr int ground_cell = voxel::voxels_per_tile / 2;
inline constexpr Rect field_columns{0, 0, field_tiles* voxel::voxels_per_tile,
                                    field_tiles* voxel::voxels_per_tile};

voxel::Column land_at(int height, Colour top, Colour side);
voxel::Column water_at(int height, Colour top, const Landscape& landscape);
Colour turf_colour(const Landscape& landscape, int x, int y, std::uint32_t salt);

class FieldGround {
public:
    FieldGround(const Landscape& landscape, const TerrainLayout& layout, std::uint32_t salt);

    voxel::Column column_at(int x, int y) const;

private:
    voxel::Column terrain_column(int x, int y) const;
    voxel::Column water_column(int x, int y) const;
    Colour moonlit_water(int x, int y) const;
    float mud_cover_at(int x, int y) const;
    voxel::Column mud_column(int x, int y) const;
    voxel::Column ford_column(int x, int y) const;
    bool is_beside_verge(int x, int y) const;
    voxel::Column kerb_column(int x, int y) const;
    float cobble_tone(int x, int y) const;
    voxel::Column road_column(int x, int y) const;
    Colour turf_at(int x, int y) const;
    voxel::Column land_column(int x, int y) const;

    const Landscape& landscape_;
    const TerrainLayout& layout_;
    std::uint32_t salt_;
    Grid<float> water_;
    Grid<float> depth_;
    Grid<float> mud_;
    Grid<float> road_;
    Grid<float> damp_;
    Grid<bool> fords_;
};

}
