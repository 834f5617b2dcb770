#pragma once

#include <functional>
#include <string_view>

#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

using FindModel = std::function<const Model*(std::string_view name)>;

Model parse_model(std::string_view text, const FindModel& find = {});

}
