#pragma once

#include <optional>

#include "sketch.hpp"

namespace vt::battle::arenas {

inline constexpr int smallest_house = 5;

std::optional<Area> find_site(const Sketch& sketch, Area size, int clearance, Random& random);

void build_house(Sketch& sketch, Area area, Random& random);
void add_houses(Sketch& sketch, int count, Random& random);
void add_huts(Sketch& sketch, int count, Random& random);
void add_field_walls(Sketch& sketch, int brick_percent, Random& random);

}
