#include "voxel_tanks/voxel/assembly.hpp"

#include <algorithm>

namespace vt::voxel {
namespace {

constexpr int side_overlap = 2;

enum class Mirroring : std::uint8_t { none, mirrored };

void mount(Model& whole, const Model& part, int west, int height, Mirroring mirroring = Mirroring::none) {
    part.for_each_voxel([&](int x, int y, int z, const Material& material) {
        whole.define(part.at(x, y, z), {material.colour, material.glows});
        whole.put(mirroring == Mirroring::mirrored ? whole.width() - 1 - west - x : west + x,
                  y + (whole.depth() - part.depth()) / 2, z + height, part.at(x, y, z));
    });
}

void mount_centred(Model& whole, const Model& part, int height) {
    mount(whole, part, (whole.width() - part.width()) / 2, height);
}

}

Model stacked(const Model& lower, const Model& upper, int height) {
    Model whole(std::max(lower.width(), upper.width()), std::max(lower.depth(), upper.depth()),
                std::max(lower.height(), height + upper.height()));
    mount_centred(whole, lower, 0);
    mount_centred(whole, upper, height);
    return whole;
}

Model with_side_parts(const Model& body, const Model& left_part) {
    const int height = body.height() / 2;
    Model whole(body.width() + 2 * std::max(0, left_part.width() - side_overlap),
                std::max(body.depth(), left_part.depth()),
                std::max(body.height(), height + left_part.height()));
    mount_centred(whole, body, 0);
    for (const Mirroring mirroring : {Mirroring::none, Mirroring::mirrored})
        mount(whole, left_part, 0, height, mirroring);
    return whole;
}

}
