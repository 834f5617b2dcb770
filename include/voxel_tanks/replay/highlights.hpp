#pragma once

#include <span>

#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::replay {

std::vector<ScoreRow> best_games(const HighScores& scores);
std::vector<ScoreRow> latest_games(const HighScores& scores, std::span<const GameId> newest_first);

}
