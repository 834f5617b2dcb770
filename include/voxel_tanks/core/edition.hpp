#pragma once

#include <array>
#include <optional>

#include "voxel_tanks/core/difficulty.hpp"

namespace vt {

enum class Edition : int {};

inline constexpr Edition first_edition{1};

constexpr int edition_number(Edition edition) {
    return static_cast<int>(edition);
}

template <class Rules, std::size_t Count>
std::optional<Rules> rules_among(const std::array<Rules (*)(Difficulty), Count>& released, Edition edition,
                                 Difficulty difficulty) {
    if (edition < first_edition || edition_number(edition) > std::ssize(released)) return std::nullopt;
    Rules rules = released[edition_number(edition) - 1](difficulty);
    rules.edition = edition;
    return rules;
}

}
