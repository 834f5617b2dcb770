#pragma once

#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {

inline constexpr Format replay_format{"voxel-tanks-replay", 1};
inline constexpr Format save_format{"voxel-tanks-save", 1};

Json document_of(const replay::AnyRecording& recording);
Json document_of(const replay::AnySave& save);

Header header_in(const JsonNode& root);
replay::AnyRecording recording_in(const JsonNode& root);
replay::AnySave save_in(const JsonNode& root);

}
