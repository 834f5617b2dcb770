#pragma once

#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/storage/files.hpp"

namespace vt::storage {

inline constexpr std::size_t largest_game_file = 32 * megabytes;

struct Heading {
    replay::Summary summary;
    replay::Checksum seal{};
};

using StoredGame = std::variant<replay::AnyRecording, replay::AnySave>;
using Dropped = std::variant<replay::AnyRecording, battle::Map>;

replay::AnyRecording parse_replay(std::string_view text);
replay::AnySave parse_save(std::string_view text);
std::string replay_text(const replay::AnyRecording& recording);
std::string save_text(const replay::AnySave& save);

Heading read_replay_heading(const Path& file);
Heading read_save_heading(const Path& file);

replay::AnyRecording read_replay(const Path& file);
void write_replay(const Path& file, const replay::AnyRecording& recording);
StoredGame read_stored_game(const Path& file);
Dropped read_dropped(const Path& file);

}
