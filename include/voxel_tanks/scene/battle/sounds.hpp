#pragma once

#include <optional>

#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/sound/cues.hpp"

namespace vt::scene {

float pan_at(Point point);
std::optional<sound::Cue> cue_for(const battle::State& state, const battle::Event& event);
sound::Music music_for(const battle::State& state);
sound::EngineLoad engine_load(const battle::State& state, const battle::Tank& tank);

}
