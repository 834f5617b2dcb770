#pragma once

#include <array>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

enum class Fingerprint : std::uint64_t {};

inline constexpr std::array released_rules{
    Fingerprint{0x1}, Fingerprint{0x2}, Fingerprint{0x3},
    Fingerprint{0x4}, Fingerprint{0x5}, Fingerprint{0x6},
};

Fingerprint fingerprint_of(const battle::Rules& rules, Difficulty difficulty);
Fingerprint fingerprint_of(const defense::Rules& rules, Difficulty difficulty);

}
