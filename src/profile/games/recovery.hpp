#pragma once

#include "voxel_tanks/profile/games/result_store.hpp"

namespace vt::profile {

void recover_pending_results(DataFolder& folder, ResultStore& results, io::TaskQueue& checks);
void catch_up_rows(const DataFolder& folder, const replay::HighScores& scores, ResultStore& results,
                   io::TaskQueue& checks);

}
