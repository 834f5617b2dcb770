#pragma once

#include <stdexcept>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::fuzz {

template <class Value, class Parse, class Write>
void require_round_trip(const Value& value, Parse parse, Write write) {
    const std::string text = write(value);
    try {
        if (write(parse(text)) != text) throw std::logic_error("what was written reads back differently");
    } catch (const BadInput& problem) {
        throw std::logic_error(std::string("what was written is refused: ") + problem.what());
    }
}

}
