#pragma once

#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::profile {

inline constexpr std::size_t largest_game_file = 32 * io::megabytes;

using Dropped = std::variant<replay::AnyRecording, battle::ParsedMap>;

formats::Header read_replay_header(const io::Path& file);
formats::Header read_save_header(const io::Path& file);
replay::AnyRecording read_stored_replay(const io::Path& file);
formats::StoredGame read_stored_game(const io::Path& file);
replay::AnyRecording read_replay(const io::Path& file);
void write_replay(const io::Path& file, const replay::AnyRecording& recording);
Dropped read_dropped(const io::Path& file);

}
