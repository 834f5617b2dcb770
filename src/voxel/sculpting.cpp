#include "sculpting.hpp"

#include <cmath>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::voxel {
namespace {

float off_centre(Extent extent, int place) {
    return std::abs(real(2 * place - extent.first - extent.last)) / real(extent.last - extent.first + 1);
}

bool is_inside(Shape shape, const Region& region, int x, int y, int z) {
    const Vec3 out{off_centre(region.x, x), off_centre(region.y, y), off_centre(region.z, z)};
    const float taper = 1 - real(z - region.z.first) / real(region.z.last - region.z.first + 1);
    switch (shape) {
        case Shape::ball: return out.x * out.x + out.y * out.y + out.z * out.z <= 1;
        case Shape::disc: return out.x * out.x + out.y * out.y <= 1;
        case Shape::tube: return out.x * out.x + out.z * out.z <= 1;
        case Shape::cone: return out.x * out.x + out.y * out.y <= taper * taper;
        case Shape::pyramid: return std::max(out.x, out.y) <= taper;
        case Shape::roof: return out.y <= taper;
        case Shape::box:
        case Shape::paint: break;
    }
    return true;
}

template <class Visit>
void for_each_cell(const Region& region, Visit visit) {
    for (int z = region.z.first; z <= region.z.last; z += region.z.step)
        for (int y = region.y.first; y <= region.y.last; y += region.y.step)
            for (int x = region.x.first; x <= region.x.last; x += region.x.step) visit(x, y, z);
}

Region whole_of(const Model& model) {
    return {{0, model.width() - 1}, {0, model.depth() - 1}, {0, model.height() - 1}};
}

}

void sculpt(Model& model, Shape shape, char symbol, const Region& region) {
    for_each_cell(region, [&](int x, int y, int z) {
        if (shape == Shape::paint ? model.is_filled(x, y, z) : is_inside(shape, region, x, y, z))
            model.put(x, y, z, symbol);
    });
}

void speckle(Model& model, char from, char to, int percent, int block_side) {
    const auto salt = static_cast<std::uint32_t>(from * 100 + to + percent);
    model.for_each_voxel([&](int x, int y, int z, const Material&) {
        if (model.at(x, y, z) == from &&
            white_noise(x / block_side, y / block_side, z / block_side, salt) * 100 < real(percent))
            model.put(x, y, z, to);
    });
}

void cap(Model& model, char symbol) {
    for (int y = 0; y < model.depth(); ++y)
        for (int x = 0; x < model.width(); ++x)
            if (const int top = model.top_at(x, y); top > 0) model.put(x, y, top - 1, symbol);
}

void mirror_west_half(Model& model) {
    for_each_cell(whole_of(model), [&](int x, int y, int z) {
        model.put(x, y, z, model.at(std::min(x, model.width() - 1 - x), y, z));
    });
}

void mirror_north_half(Model& model) {
    for_each_cell(whole_of(model), [&](int x, int y, int z) {
        model.put(x, y, z, model.at(x, std::min(y, model.depth() - 1 - y), z));
    });
}

Model doubled(const Model& model) {
    Model large(2 * model.width(), 2 * model.depth(), 2 * model.height());
    model.for_each_voxel([&](int x, int y, int z, const Material& material) {
        large.define(model.at(x, y, z), material);
        sculpt(large, Shape::box, model.at(x, y, z),
               {{2 * x, 2 * x + 1}, {2 * y, 2 * y + 1}, {2 * z, 2 * z + 1}});
    });
    if (const auto& lamp = model.lamp()) large.set_lamp({lamp->at * 2, lamp->colour, lamp->reach});
    return large;
}

}
