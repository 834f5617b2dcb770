#pragma once

#include <optional>

#include "voxel_tanks/battle/rules.hpp"

namespace vt::battle {

inline constexpr Edition current_edition{1};

std::optional<Rules> rules_for(Edition edition, Difficulty difficulty);
Rules rules_for(Difficulty difficulty);

}
