#include "volume.hpp"

#include <algorithm>

namespace vt::voxel {
namespace {

Layers layers_below(int count) {
    return count >= tallest_model ? ~Layers{} : (Layers{1} << std::max(0, count)) - 1;
}

Pixel towards_sun(Vec2 shadow_step, int height) {
    return {-rounded(shadow_step.x * real(height)), -rounded(shadow_step.y * real(height))};
}

}

Volume::Volume(const Diorama& diorama, Rect lit_columns, Vec2 shadow_step)
    : floor_(diorama.floor),
      lit_area_(lit_columns.inset(-2)),
      lamps_(lamps_in(diorama)),
      shaded_(lit_area_.size()) {
    const int height = diorama.bounds().top - floor_;
    std::erase_if(lamps_, [&](const PlacedLamp& lamp) { return !lamp.lit_columns().meets(lit_area_); });
    area_ = enclosing(lit_area_.inset(-occlusion_reach), lit_area_.shifted(towards_sun(shadow_step, height)));
    for (const PlacedLamp& lamp : lamps_) area_ = enclosing(area_, lamp.housing.inset(-1));
    solid_ = Raster<Layers>(area_.size());
    fill(diorama);
    cast_shadows(shadow_step, std::min(height, relief() + 1));
}

Layers Volume::layers_of(const Column& column) const {
    return layers_below(column.top - floor_) & ~layers_below(column.bottom - floor_);
}

Layers Volume::layers_of(const Placement& placement, int x, int y) const {
    return placement.model->column(x - placement.x, y - placement.y) << (placement.z - floor_);
}

void Volume::fill(const Diorama& diorama) {
    const auto add = [this](Rect columns, auto layers_at) {
        const Rect inside = overlap(columns, area_);
        for (int y = inside.y; y < inside.bottom(); ++y)
            for (int x = inside.x; x < inside.right(); ++x)
                solid_.at(x - area_.x, y - area_.y) |= layers_at(x, y);
    };
    if (diorama.ground)
        add(diorama.ground->area, [&](int x, int y) { return layers_of(diorama.ground->at(x, y)); });
    for (const Placement& placement : diorama.placements)
        add(placement.box().columns, [&](int x, int y) { return layers_of(placement, x, y); });
}

int Volume::relief() const {
    Layers anywhere = 0;
    Layers everywhere = ~Layers{};
    for (const Layers layers : solid_.cells()) {
        anywhere |= layers;
        everywhere &= layers;
    }
    return tallest_model - std::countl_zero(anywhere) - std::countr_one(everywhere);
}

void Volume::cast_shadows(Vec2 shadow_step, int height) {
    for (int up = 0; up < height; ++up) {
        const Pixel from = lit_area_.corner() - area_.corner() + towards_sun(shadow_step, up);
        for (int y = 0; y < shaded_.height(); ++y)
            std::ranges::transform(shaded_.row(y), solid_.row(from.y + y).subspan(from.x),
                                   shaded_.row(y).begin(),
                                   [up](Layers shaded, Layers solid) { return shaded | solid >> up; });
    }
}

}
