#pragma once

#include "json.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {

Json json_of(const ScoreRow& row);

}
