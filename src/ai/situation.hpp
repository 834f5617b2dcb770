#pragma once

#include <span>

#include "voxel_tanks/ai/blackboard.hpp"
#include "voxel_tanks/ai/sensors.hpp"

namespace vt::ai {

using battle::Tank;
using battle::TankCommand;

struct Skill {
    Ticks reaction{};
    Ticks aiming{};
    int dodge_percent = 0;
    int mistime_percent = 0;
    bool leads = false;
    bool flanks = false;
    bool breaches = false;
    int range = 0;
    int crate_detour = 0;
    bool avoids_mines = false;
    bool knows_tricks = false;
};

struct Situation {
    const battle::State& state;
    const battle::Rules& rules;
    const Sensors& sensors;
    std::span<const Blackboard> blackboards;
    const Tank& self;
    Skill skill;
    Seed seed;

    const battle::TankSpec& spec() const { return spec_of(rules, self); }
    bool ploughs() const {
        return skill.knows_tricks && rank_of(state, self.id, battle::Upgrade::plough) > 0;
    }
    Ticks now() const { return state.elapsed; }
    battle::Speed speed() const { return top_speed(state, rules, self); }
    const NavEdge& edge(Tile spot, Direction direction) const {
        return sensors.nav_grid().edge(spot, direction);
    }
    std::span<const Tank> opponents() const { return sensors.opponents_as_seen(skill.reaction); }
    bool is_ally(const Tank& tank) const {
        return tank.alive && tank.id != self.id && tank.side() == self.side();
    }
    const Blackboard& blackboard_of(const Tank& ally) const { return blackboards[index_of(ally.id)]; }
};

}
