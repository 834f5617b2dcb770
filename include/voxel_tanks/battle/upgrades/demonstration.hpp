#pragma once

#include <vector>

#include "voxel_tanks/battle/command.hpp"
#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

inline constexpr Tile demonstration_corner{10, 12};
inline constexpr int demonstration_columns = 16;
inline constexpr int demonstration_rows = 12;

struct ScriptedCommand {
    TankId tank{};
    Ticks from{};
    TankCommand command;
    Ticks held{12};
};

class Demonstration {
public:
    explicit Demonstration(HeldUpgrade upgrade);

    static const Rules& rules();
    const State& state() const { return state_; }
    bool is_over() const;
    TankCommands commands() const;
    Events step();

private:
    std::vector<ScriptedCommand> script_;
    State state_;
};

}
