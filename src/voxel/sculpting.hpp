#pragma once

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

enum class Shape : std::uint8_t { box, paint, ball, disc, tube, cone, pyramid, roof };

constexpr auto names_of(Shape) {
    return name_list("box", "paint", "ball", "disc", "tube", "cone", "pyramid", "roof");
}

struct Extent {
    int first = 0;
    int last = 0;
    int step = 1;
};

struct Region {
    Extent x;
    Extent y;
    Extent z;
};

void sculpt(Model& model, Shape shape, char symbol, const Region& region);
void speckle(Model& model, char from, char to, int percent, int block_side);
void cap(Model& model, char symbol);
void mirror_west_half(Model& model);
void mirror_north_half(Model& model);
Model doubled(const Model& model);

}
