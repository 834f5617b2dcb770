#pragma once

#include "voxel_tanks/formats/format.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::formats {

Recovered<replay::HighScores> parse_scores(std::string_view text);
std::string scores_text(const replay::HighScores& scores);

}
