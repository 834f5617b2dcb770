#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::screens {

struct Chapter {
    Ticks begins{};
    int number = 1;
    bool has_bosses = false;
};

Element seek_track(Ticks position, Ticks length, const std::vector<Chapter>& chapters);
Element chapter_numbers(Ticks length, const std::vector<Chapter>& chapters);

}
