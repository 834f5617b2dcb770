#pragma once

#include <optional>

#include "battle_hud.hpp"

namespace vt::screens {

struct Counter {
    std::optional<scene::StyledModel> pose;
    int count = 0;
    bool counts_hits = false;
};

std::vector<Counter> counters_of(const BattleHudModel& model);

}
