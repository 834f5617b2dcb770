#pragma once

#include <optional>

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/screens/context.hpp"

namespace vt::screens {

class Coach {
public:
    void watch(Context& context, const battle::State& state);
    std::optional<std::string> advice(const Context& context) const;

private:
    std::optional<storage::Lesson> lesson_;
    Ticks shown_for_{};
};

}
