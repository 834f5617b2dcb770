#pragma once

#include "json.hpp"
#include "voxel_tanks/replay/recording.hpp"

namespace vt::storage {

Json orders_json(const replay::Recording<replay::BattleMatch>& recording);
Json orders_json(const replay::Recording<replay::DefenseMatch>& recording);
void read_orders(const Field& commands, replay::Recording<replay::BattleMatch>& recording);
void read_orders(const Field& commands, replay::Recording<replay::DefenseMatch>& recording);

}
