#pragma once

#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/profile/save_slot.hpp"

namespace vt::profile {

inline constexpr std::string_view saves_folder = "saves";
inline constexpr std::string_view server_folder = "server";
inline constexpr std::string_view removed_saves_folder = "server/removed-saves";
inline constexpr std::string_view new_saves_folder_mark = "server/saves-folder-is-new";
inline constexpr std::string_view replays_folder = "replays";
inline constexpr std::string_view pending_folder = "pending";
inline constexpr std::string_view maps_folder = "maps";

enum class Ranking : std::uint8_t { ranked, practice };

std::string save_file(replay::GameId game);
std::string replay_file(Mode mode, replay::GameId game, Ranking ranking);
std::string replay_file(const replay::Summary& summary);
std::string pending_file(const replay::AnyRecording& recording, const std::optional<SaveSlot>& replaced);
std::string import_mark_file(replay::GameId game);
bool is_pending_file(std::string_view file);
std::optional<SaveSlot> save_replaced_by(std::string_view pending);
bool is_save_file(std::string_view file);
bool is_replay_file(std::string_view file);
std::vector<std::string> replay_files(replay::GameId game);
std::optional<replay::GameId> game_named_in(std::string_view file);
std::vector<std::string> newest_first(const DataFolder& folder, std::string_view subfolder);

}
