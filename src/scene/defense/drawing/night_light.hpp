#pragma once

#include "frame.hpp"

namespace vt::scene {

std::optional<NightLight> light_on_tower(const DefenseFrame& frame, Vec3 at);

}
