#pragma once
#include <cstdint>

#include "voxel_tanks/battle/upgrades/loadout.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::ai {

enum class PickPolicy : std::uint8_t { best, random, none };

constexpr auto names_of(PickPolicy) {
    return name_list("best", "random", "none");
}

battle::Pick choose_pick(PickPolicy policy, const battle::Loadout& loadout, Seed seed);

}
