#pragma once

#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::screens {

std::string clock_text(Ticks time);
std::string seed_text(const ui::Texts& texts, Seed seed);
std::string tier_text(const ui::Texts& texts, battle::Tier tier);
std::string setup_summary(const ui::Texts& texts, const replay::LeaderboardKey& leaderboard);
std::string game_title(const ui::Texts& texts, Mode mode, int players);
std::string progress_text(const ui::Texts& texts, const replay::LeaderboardKey& leaderboard, int stage);
std::string mission_number_text(const ui::Texts& texts, battle::MissionNumber mission);
std::string mission_name(const ui::Texts& texts, battle::MissionNumber mission);
std::string par_text(const ui::Texts& texts, battle::Par par);
std::string shown_name(const ui::Texts& texts, const std::string& name);

}
