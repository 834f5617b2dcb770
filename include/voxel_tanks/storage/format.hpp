#pragma once

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::storage {

class NewerVersion : public BadInput {
public:
    using BadInput::BadInput;
};

}
