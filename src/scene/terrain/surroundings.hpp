#pragma once

#include "ground.hpp"

namespace vt::scene {

class Surroundings {
public:
    Surroundings(const Landscape& landscape, const TerrainLayout& layout, std::uint32_t salt);

    bool is_on_plateau(int x, int y) const;
    voxel::Column plateau_column(int x, int y, const voxel::Column& inside) const;
    voxel::Column valley_column(int x, int y) const;
    std::vector<voxel::Placement> props_in(Rect columns) const;

private:
    struct Relief {
        int height = 0;
        float from_river = 0;
        bool is_hill = false;
    };

    Relief natural_relief_at(int x, int y) const;
    Relief relief_at(int x, int y) const;
    std::optional<voxel::Placement> plant_near(Pixel cell) const;

    const Landscape& landscape_;
    const TerrainLayout& layout_;
    std::uint32_t salt_;
    std::vector<voxel::Placement> landmarks_;
};

}
