#pragma once

#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::profile {

void prune_replays(DataFolder& folder, const replay::HighScores& known);

}
