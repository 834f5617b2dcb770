#pragma once

#include <optional>

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

class BattleTutorial {
public:
    void watch(Context& context, const battle::State& state);
    std::optional<std::string> advice(const Context& context) const;

private:
    std::optional<profile::Lesson> lesson_;
    Ticks shown_for_{};
};

}
