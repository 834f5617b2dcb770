#pragma once

#include "json.hpp"
#include "voxel_tanks/storage/game_files.hpp"

namespace vt::storage {

inline constexpr Format replay_format{"voxel-tanks-replay", 1};
inline constexpr Format save_format{"voxel-tanks-save", 1};

Json document_of(const replay::AnyRecording& recording);
Json document_of(const replay::AnySave& save);

Heading heading_in(const Field& root);
replay::AnyRecording recording_in(const Field& root);
replay::AnySave save_in(const Field& root);

}
