#pragma once

#include "voxel_tanks/defense/events.hpp"
#include "voxel_tanks/defense/state.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

void learn_from(Context& context, const defense::Event& event);
std::optional<std::string> defense_advice(const Context& context, const defense::State& state);

}
