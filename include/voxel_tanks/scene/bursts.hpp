#pragma once

#include "voxel_tanks/scene/effects.hpp"

namespace vt::scene {

void throw_chips(Effects& effects, Spot at, Spot push, Colour colour, int count);
void throw_sparks(Effects& effects, Spot at, Spot push, Colour colour, int count);
void raise_dust(Effects& effects, Spot at, Colour colour, float radius, int count);
void fire_muzzle(Effects& effects, Spot muzzle, Spot forward);
void erupt(Effects& effects, Spot at, float radius);
void shatter(Effects& effects, const voxel::Model& model, Spot at, float turns);

}
