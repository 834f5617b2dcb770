#pragma once

#include "voxel_tanks/replay/recording.hpp"

namespace vt::formats {

struct Header {
    replay::Summary summary;
    replay::Checksum seal{};
};

using StoredGame = std::variant<replay::AnyRecording, replay::AnySave>;

replay::AnyRecording parse_replay(std::string_view text);
replay::AnySave parse_save(std::string_view text);
StoredGame parse_stored_game(std::string_view text);
Header parse_replay_header(std::string_view beginning);
Header parse_save_header(std::string_view beginning);

std::string replay_text(const replay::AnyRecording& recording);
std::string save_text(const replay::AnySave& save);

}
