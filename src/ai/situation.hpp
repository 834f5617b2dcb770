#pragma once

#include <span>

#include "voxel_tanks/ai/mind.hpp"
#include "voxel_tanks/ai/senses.hpp"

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
};

struct Situation {
    const battle::State& state;
    const battle::Rules& rules;
    const Senses& senses;
    std::span<const Mind> minds;
    const Tank& self;
    Skill skill;
    Seed seed;

    Ticks now() const { return state.elapsed; }
    battle::Speed speed() const { return top_speed(state, rules, self); }
    const Way& way(Tile spot, Direction direction) const { return senses.survey().way(spot, direction); }
    std::span<const Tank> opponents() const { return senses.opponents_as_seen(skill.reaction); }
    bool is_comrade(const Tank& tank) const {
        return tank.alive && tank.id != self.id && tank.side() == self.side();
    }
    const Mind& mind_of(const Tank& comrade) const { return minds[index_of(comrade.id)]; }
};

}
