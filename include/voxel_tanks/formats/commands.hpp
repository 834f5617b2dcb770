#pragma once

#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/replay/recording.hpp"

namespace vt::formats {

Json commands_json(const replay::Recording<replay::BattleMatch>& recording);
Json commands_json(const replay::Recording<replay::DefenseMatch>& recording);
void read_commands(const JsonNode& commands, replay::Recording<replay::BattleMatch>& recording);
void read_commands(const JsonNode& commands, replay::Recording<replay::DefenseMatch>& recording);

}
