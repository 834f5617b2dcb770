#pragma once

#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/replay/recording.hpp"

namespace vt::profile {

inline constexpr std::string_view saves_folder = "saves";
inline constexpr std::string_view replays_folder = "replays";

enum class Ranking : std::uint8_t { ranked, practice };

std::string save_file(replay::GameId game);
std::string replay_file(Mode mode, replay::GameId game, Ranking ranking);
std::vector<std::string> replay_files(replay::GameId game);
std::optional<replay::GameId> game_named_in(std::string_view file);
std::vector<std::string> newest_first(const DataFolder& folder, std::string_view subfolder);

}
