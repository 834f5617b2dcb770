#pragma once

#include <optional>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::profile {

struct SaveSlot {
    replay::GameId filed_as{};
    std::optional<replay::Checksum> seal;
};

}
