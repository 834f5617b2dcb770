#pragma once

#include <cstdint>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::siege {

enum class Trait : std::uint8_t { silencer, healer, splitter, carrier, berserker, gunner };

constexpr auto names_of(Trait) {
    return name_list("silencer", "healer", "splitter", "carrier", "berserker", "gunner");
}

struct TraitSpec {
    int health_percent = 100;
    int strength = 0;
    Ticks interval{1};
};

}
