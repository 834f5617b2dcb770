#pragma once

#include "voxel_tanks/replay/recording.hpp"

namespace vt::profile {

struct SavePreview {
    battle::Map field;
    std::string time_of_day;
};

battle::Map field_in(const replay::AnySave& save);
battle::Map field_of(const defense::Board& board);
battle::Map field_of(const siege::State& state);

}
