#pragma once

namespace vt {

enum class Edition : int {};

inline constexpr Edition first_edition{1};

constexpr int edition_number(Edition edition) {
    return static_cast<int>(edition);
}

}
