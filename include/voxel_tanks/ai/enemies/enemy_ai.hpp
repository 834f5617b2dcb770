#pragma once

#include <vector>

#include "voxel_tanks/ai/blackboard.hpp"
#include "voxel_tanks/ai/sensors.hpp"

namespace vt::ai {

struct EnemyMemory {
    std::vector<Blackboard> blackboards;
    Sightings sightings;
};

class EnemyAi {
public:
    EnemyAi(const battle::State& state, const battle::Rules& rules, Seed seed);

    void command(const battle::State& state, const battle::Rules& rules, battle::TankCommands& commands);

    bool wants_to_move(battle::TankId enemy) const {
        return !blackboards_[index_of(enemy)].steering.arrived();
    }

    EnemyMemory memory() const { return {blackboards_, sensors_.sightings_newest_first()}; }
    void restore(const EnemyMemory& memory);

private:
    Seed seed_;
    Sensors sensors_;
    std::vector<Blackboard> blackboards_;
};

}
