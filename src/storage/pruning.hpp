#pragma once

#include "voxel_tanks/storage/data_folder.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {

void prune_replays(DataFolder& folder, const HighScores& known);

}
