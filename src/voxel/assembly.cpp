#include "voxel_tanks/voxel/assembly.hpp"

#include <algorithm>

#include "sculpting.hpp"

namespace vt::voxel {
namespace {

constexpr int side_overlap = 2;

void mount_centred(Model& whole, const Model& part, int height, int setback = 0) {
    mount(whole, part, {(whole.width() - part.width()) / 2, (whole.depth() - part.depth()) / 2 + setback},
          height);
}

}

void mount(Model& whole, const Model& part, Pixel corner, int height) {
    part.for_each_voxel([&](int x, int y, int z, const Material& material) {
        const char symbol = part.at(x, y, z);
        if (!whole.defines(symbol)) whole.define(symbol, material);
        if (whole.holds(corner.x + x, corner.y + y, height + z))
            whole.put(corner.x + x, corner.y + y, height + z, symbol);
    });
    if (const auto& lamp = part.lamp())
        whole.set_lamp(
            {lamp->at + Vec3{real(corner.x), real(corner.y), real(height)}, lamp->colour, lamp->reach});
}

Model stacked(const Model& lower, const Model& upper, int height, int setback) {
    Model whole(std::max(lower.width(), upper.width()), std::max(lower.depth(), upper.depth()),
                std::clamp(height + upper.height(), lower.height(), tallest_model));
    mount_centred(whole, lower, 0);
    mount_centred(whole, upper, height, setback);
    return whole;
}

Model with_side_parts(const Model& body, const Model& left_part) {
    const int height = body.height() / 2;
    Model whole(body.width() + 2 * std::max(0, left_part.width() - side_overlap),
                std::max(body.depth(), left_part.depth()),
                std::clamp(height + left_part.height(), body.height(), tallest_model));
    mount(whole, left_part, {0, (whole.depth() - left_part.depth()) / 2}, height);
    mirror_west_half(whole);
    mount_centred(whole, body, 0);
    return whole;
}

}
