#pragma once

#include <cstdint>

namespace vt::battle {

enum class TankId : std::uint8_t {};

inline constexpr TankId first_player{0};

}
