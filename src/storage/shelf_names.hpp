#pragma once

#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/storage/data_folder.hpp"

namespace vt::storage {

inline constexpr std::string_view saves_shelf = "saves";
inline constexpr std::string_view replays_shelf = "replays";

enum class Standing : std::uint8_t { ranked, practice };

std::string save_file(replay::GameId game);
std::string replay_file(Mode mode, replay::GameId game, Standing standing);
std::vector<std::string> replay_files(replay::GameId game);
std::optional<replay::GameId> game_named_in(std::string_view file);
std::vector<std::string> newest_first(const DataFolder& folder, std::string_view shelf);

}
