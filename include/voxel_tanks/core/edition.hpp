#pragma once

namespace vt {

inline constexpr int current_edition = 1;

}
