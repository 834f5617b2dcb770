#pragma once

#include "line_of_fire.hpp"

namespace vt::scene {

void draw_blast_reach(ModelRenderer& renderer, const LineOfFire& line, const battle::Tank& tank);
void draw_aim_line(ModelRenderer& renderer, const TankScene& scene, const battle::State& state,
                   const battle::Tank& tank);

}
