#pragma once

#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::profile {

void remove_temporary_files(DataFolder& folder);
void prune_replays(DataFolder& folder, const replay::HighScores& known);

}
