#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::formats {

template <class Value>
struct Recovered {
    Value value;
    std::optional<std::string> damage;
};

class NewerVersion : public BadInput {
public:
    using BadInput::BadInput;
};

}
