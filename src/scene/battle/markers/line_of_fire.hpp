#pragma once

#include "../dimensions.hpp"
#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

struct LineOfFire {
    Vec3 at(float distance) const { return gun + towards(direction, distance); }

    void for_each_mark(float spacing, auto visit) const {
        const Vec3 forward = towards(direction, 1);
        const float gun_along = gun.x * forward.x + gun.y * forward.y;
        for (int mark = floored((gun_along + muzzle) / spacing) + 1;
             real(mark) * spacing - gun_along < range - 1; ++mark)
            visit(real(mark) * spacing - gun_along);
    }

    Vec3 gun;
    Direction direction{};
    float range = 0;
    float muzzle = muzzle_reach;
};

LineOfFire line_of_fire(const battle::State& state, const battle::Rules& rules, const battle::Tank& tank);
void draw_chevrons(ModelRenderer& renderer, const LineOfFire& line, float swept_share);

}
