#pragma once

#include <span>
#include <string_view>

#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::battle {

struct MissionFile {
    MissionNumber number;
    Edition last_edition;
    std::string_view text;
};

std::span<const MissionFile> mission_files();

}
