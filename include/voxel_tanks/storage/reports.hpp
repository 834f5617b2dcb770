#pragma once

#include <functional>
#include <string>

#include "voxel_tanks/replay/simulation.hpp"
#include "voxel_tanks/storage/replay_shelf.hpp"

namespace vt::storage {

std::string result_line(const replay::GameResult& result);
std::string verdict_line(const replay::Summary& summary, const replay::Audit& audit);
std::string bad_file_line(std::string_view reason);
std::string import_line(const replay::Summary& summary, const Import& import);
std::string scores_report(const HighScores& scores, const std::function<Badge(const ScoreRow&)>& badge_of);

}
