#pragma once

#include <functional>
#include <string>

#include "voxel_tanks/profile/games/replay_store.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::profile {

std::string result_line(const replay::GameResult& result);
std::string verdict_line(const replay::Summary& summary, const verification::Verification& verification);
std::string bad_file_line(std::string_view reason);
std::string import_line(const replay::Summary& summary, const Import& import);
std::string scores_report(const replay::HighScores& scores,
                          const std::function<Badge(const replay::ScoreRow&)>& badge_of);

}
