#pragma once

#include "voxel_tanks/scene/common/effects.hpp"

namespace vt::scene {

void throw_debris(Effects& effects, Vec3 at, Vec3 push, Colour colour, int count);
void throw_sparks(Effects& effects, Vec3 at, Vec3 push, Colour colour, int count);
void raise_dust(Effects& effects, Vec3 at, Colour colour, float radius, int count);
void fire_muzzle(Effects& effects, Vec3 muzzle, Vec3 forward);
void erupt(Effects& effects, Vec3 at, float radius);
void shatter(Effects& effects, const voxel::Model& model, Vec3 at, float turns);

}
