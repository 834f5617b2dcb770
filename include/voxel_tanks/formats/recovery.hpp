#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::formats {

template <class Read>
void noting_damage(std::optional<std::string>& damage, Read read) {
    try {
        read();
    } catch (const BadInput& problem) {
        if (!damage) damage = problem.what();
    }
}

}
