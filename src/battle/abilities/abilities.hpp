#pragma once

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

struct AbilityContext {
    State& state;
    const Rules& rules;
    Tank& tank;
    const TankSpec& spec;
    bool is_asked;
    Events& events;

    bool may_start() const {
        return is_asked && !tank.is_busy() && !tank.wind_up && !running(tank.ability.cooldown);
    }
    void report(TankAction action) const { events.emplace_back(TankActed{tank.id, action, tank.position}); }
    void rest() const {
        tank.ability.begin(Activity::none);
        tank.ability.cooldown = spec.cooldown;
    }
};

void charge(const AbilityContext& context);
void lob(const AbilityContext& context);
void answer_shots_with_salvos(const AbilityContext& context);
void build_walls(const AbilityContext& context);
void lay_mines(const AbilityContext& context);
void circle_field(const AbilityContext& context);
void mimic_player(const AbilityContext& context);

void lay_mine_at(const AbilityContext& context, Tile spot);

}
