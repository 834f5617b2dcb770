#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::storage {

template <class Value>
struct Rescued {
    Value value;
    std::optional<std::string> damage;
};

class NewerVersion : public BadInput {
public:
    using BadInput::BadInput;
};

}
