#include "foam.hpp"

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr int splash_reach = 5;
constexpr float shore_foam = 0.5F;

float foam_at(const voxel::HeightMap& ground, int x, int y) {
    const auto level = ground.at(x, y).top;
    for (int distance = 1; distance <= splash_reach; ++distance)
        for (const Direction side : directions) {
            const voxel::Column& beside = ground.at(x + step_x(side) * distance, y + step_y(side) * distance);
            if (beside.top <= level) continue;
            if (beside.surface == voxel::Surface::water &&
                white_noise(x / 2, y / 2, 1) * splash_reach > real(distance) - 2)
                return 1;
            if (distance == 1) return shore_foam;
        }
    return 0;
}

}

void add_foam(voxel::HeightMap& ground, Colour foam) {
    const Rect inner = ground.area.inset(splash_reach);
    for (int y = inner.y; y < inner.bottom(); ++y)
        for (int x = inner.x; x < inner.right(); ++x)
            if (voxel::Column& column = ground.at(x, y); column.surface == voxel::Surface::water)
                column.top_colour = mixed(column.top_colour, foam, foam_at(ground, x, y));
}

}
