#include "voxel_tanks/voxel/diorama.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace vt::voxel {
namespace {

constexpr int least_drop_beside = 4;

std::optional<PlacedLamp> lamp_of(const Placement& placement) {
    const auto& lamp = placement.model->lamp();
    if (!lamp) return std::nullopt;
    const Vec3 corner{real(placement.x), real(placement.y), real(placement.z)};
    return PlacedLamp{{lamp->at + corner, lamp->colour, lamp->reach}, placement.box().columns};
}

std::vector<Placement> changed_placements(std::vector<Placement> before, std::vector<Placement> after) {
    std::ranges::sort(before);
    std::ranges::sort(after);
    std::vector<Placement> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    return changed;
}

Rect changed_columns(const HeightMap& before, const HeightMap& after) {
    const Rect shared = overlap(before.area, after.area);
    Rect changed;
    for (int y = shared.y; y < shared.bottom(); ++y)
        for (int x = shared.x; x < shared.right(); ++x)
            if (before.at(x, y) != after.at(x, y)) changed = enclosing(changed, {x, y, 1, 1});
    return changed;
}

Rect lamp_shadow_of(Rect columns, const PlacedLamp& placed) {
    const Vec2 centre{placed.lamp.at.x, placed.lamp.at.y};
    Rect shadow = columns;
    for (const int x : {columns.x, columns.right()})
        for (const int y : {columns.y, columns.bottom()}) {
            const Vec2 away = Vec2{real(x), real(y)} - centre;
            const Vec2 end =
                centre + away * (2 * real(placed.lamp.reach) / std::max(1.0F, std::hypot(away.x, away.y)));
            shadow = enclosing(shadow, {floored(end.x), floored(end.y), 1, 1});
        }
    return overlap(shadow.inset(-1), placed.lit_columns());
}

int lowest_surface_near(const Diorama& diorama, const Box& box) {
    if (!diorama.ground) return diorama.floor;
    const Rect near = overlap(box.columns.inset(-(box.top - diorama.floor)), diorama.ground->area);
    int lowest = box.bottom - least_drop_beside;
    for (int y = near.y; y < near.bottom(); ++y)
        for (int x = near.x; x < near.right(); ++x)
            lowest = std::min<int>(lowest, diorama.ground->at(x, y).top);
    return lowest;
}

void add_relit_around(std::vector<Box>& relit, const Box& changed, const Diorama& diorama,
                      const std::vector<PlacedLamp>& lamps) {
    const int bottom = lowest_surface_near(diorama, changed);
    const Vec2 shadow = shadow_per_height * real(changed.top - bottom + 1);
    const Rect shaded = changed.columns.shifted({rounded(shadow.x), rounded(shadow.y)});
    relit.push_back({enclosing(changed.columns.inset(-occlusion_reach - 1), shaded.inset(-1)), bottom,
                     changed.top + occlusion_reach});
    for (const PlacedLamp& lamp : lamps)
        if (lamp.lit_columns().meets(changed.columns))
            relit.push_back({lamp_shadow_of(changed.columns, lamp), bottom, changed.top + occlusion_reach});
}

}

Box Diorama::bounds() const {
    Box whole{ground ? ground->area : Rect{}, floor, ground ? floor + tallest_model : floor};
    for (const Placement& placement : placements) {
        whole.columns = enclosing(whole.columns, placement.box().columns);
        whole.top = std::clamp(placement.box().top, whole.top, floor + tallest_model);
    }
    return whole;
}

std::vector<PlacedLamp> lamps_in(const Diorama& diorama) {
    std::vector<PlacedLamp> lamps;
    if (!diorama.lighting.lamps_burn) return lamps;
    for (const Placement& placement : diorama.placements)
        if (const auto lamp = lamp_of(placement)) lamps.push_back(*lamp);
    return lamps;
}

std::vector<Box> relit_between(const Diorama& before, const Diorama& after) {
    const std::vector<PlacedLamp> lamps = lamps_in(after);
    const Box whole{{}, after.floor, after.floor + tallest_model};
    std::vector<Box> relit;
    for (const Placement& placement : changed_placements(before.placements, after.placements)) {
        add_relit_around(relit, placement.box(), after, lamps);
        if (const auto lamp = lamp_of(placement); lamp && after.lighting.lamps_burn)
            relit.push_back({lamp->lit_columns(), whole.bottom, whole.top});
    }
    if (before.ground != after.ground)
        if (const Rect columns = changed_columns(*before.ground, *after.ground); columns.has_area())
            add_relit_around(relit, {columns, whole.bottom, whole.top / 2}, after, lamps);
    return relit;
}

}
