#pragma once

#include "../defense/drawing/frame.hpp"
#include "voxel_tanks/scene/siege/siege_scene.hpp"

namespace vt::scene {

void draw_charge_line(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state);
void draw_lender_glows(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state);
void draw_target_marks(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state);
void draw_recharge_bars(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state);
void draw_charged_shells(const DefenseFrame& frame, const SiegeScene& scene, const siege::State& state);

}
