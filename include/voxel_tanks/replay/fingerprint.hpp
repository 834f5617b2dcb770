#pragma once

#include <array>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

enum class Fingerprint : std::uint64_t {};

inline constexpr std::array released_rules{
    Fingerprint{0x0a460b83f56045fa}, Fingerprint{0x543e9bcb0fe6e38a}, Fingerprint{0xa5fc0b5de33ef174},
    Fingerprint{0xcc31a5f8056d5a61}, Fingerprint{0xc7ed0af5762ccd7f}, Fingerprint{0xaeeb8ae9a2766aca},
};

Fingerprint fingerprint_of(const battle::Rules& rules, Difficulty difficulty);
Fingerprint fingerprint_of(const defense::Rules& rules, Difficulty difficulty);

}
