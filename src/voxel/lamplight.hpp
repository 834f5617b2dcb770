#pragma once

#include "face_lighting.hpp"

namespace vt::voxel {

Light lamp_energy_on(const Volume& volume, Cell voxel, const Side& side);
Light lamp_haloes_over(const Volume& volume, Cell voxel);
Light lamps_mirrored_at(const Volume& volume, Cell water);

}
