#pragma once

#include "voxel_tanks/profile/games/result_store.hpp"

namespace vt::profile {

struct WrittenResult {
    bool has_replay = false;
    std::optional<replay::HighScores> scores;
    bool save_is_replaced = false;
    bool save_remains = false;
    bool is_complete = false;
};

WrittenResult write_result(DataFolder& folder, SaveFolder& saves, const Result& result,
                           const replay::HighScores& known);

}
