#pragma once

#include <cstdint>
#include <vector>

#include "voxel_tanks/core/terrain.hpp"
#include "voxel_tanks/scene/terrain/landscape.hpp"
#include "voxel_tanks/voxel/height_map.hpp"

namespace vt::scene {

inline constexpr int water_level = -2;
inline constexpr float waterline = 0.5F;

struct TerrainLayout {
    TerrainGrid terrain;
    Grid<std::uint8_t> damage;
    Grid<bool> paved;

    friend bool operator==(const TerrainLayout&, const TerrainLayout&) = default;
};

class Ground {
public:
    Ground(Landscape landscape, const TerrainLayout& layout, std::uint32_t salt);

    const Landscape& landscape() const { return landscape_; }
    const TerrainLayout& layout() const { return layout_; }
    std::uint32_t salt() const { return salt_; }

    void change_to(const TerrainLayout& layout);
    void set_lamps(std::vector<Pixel> lamps) { lamps_ = std::move(lamps); }
    float wetness(int x, int y) const;
    Bitmap picture_of(Rect tiles) const;

private:
    void measure_terrain();
    float ragged(const Grid<float>& cover, int x, int y) const;
    voxel::Column water_column(int x, int y, float wet) const;
    voxel::Column mud_column(int x, int y, float muddy) const;
    voxel::Column road_column(int x, int y, float paved) const;
    voxel::Column land_column(int x, int y) const;
    voxel::Column footing_column(int x, int y, Tile tile) const;
    voxel::Column column_at(int x, int y) const;
    void decorate(voxel::HeightMap& height_map, Pixel corner, Tile tile) const;
    void light(voxel::HeightMap& height_map, Pixel corner) const;

    Landscape landscape_;
    TerrainLayout layout_;
    std::uint32_t salt_;
    Grid<float> water_;
    Grid<float> depth_;
    Grid<float> mud_;
    Grid<float> road_;
    Grid<float> walls_;
    std::vector<Pixel> lamps_;
};

}
