#pragma once
#include <functional>

#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::replay {

battle::Tier highest_open_tier(const HighScores& scores,
                               const std::function<bool(const ScoreRow&)>& is_trusted);

}
