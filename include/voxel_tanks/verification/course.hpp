#pragma once

#include <stop_token>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::verification {

enum class Waypoint : std::int64_t {};

std::vector<Waypoint> waypoints_of(const replay::AnyRecording& recording);
bool continues(const replay::AnyRecording& longer, const replay::AnyRecording& shorter,
               const std::stop_token& stop = {});
replay::AnyRecording renumbered(replay::AnyRecording verified, replay::GameId game);

}
