#pragma once

#include <vector>

#include "voxel_tanks/ai/mind.hpp"
#include "voxel_tanks/ai/senses.hpp"

namespace vt::ai {

struct SquadMemory {
    std::vector<Mind> minds;
    Sightings sightings;
};

class Squad {
public:
    Squad(const battle::State& state, const battle::Rules& rules, Seed seed);

    void command(const battle::State& state, const battle::Rules& rules, battle::TankCommands& commands);

    bool wants_to_move(battle::TankId enemy) const { return !minds_[index_of(enemy)].pilot.arrived(); }

    SquadMemory memory() const { return {minds_, senses_.sightings_newest_first()}; }
    void recall(const SquadMemory& memory);

private:
    Seed seed_;
    Senses senses_;
    std::vector<Mind> minds_;
};

}
