#pragma once

#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::formats {

Json json_of(const replay::ScoreRow& row);
replay::ScoreRow score_row_in(const JsonNode& row);

}
