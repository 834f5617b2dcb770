#pragma once

#include "voxel_tanks/siege/state.hpp"

namespace vt::siege {

struct LineOfFire {
    Point origin;
    Direction direction = Direction::up;

    Length distance_to(Point point) const { return along(point - origin, direction); }
    Length distance_beside(Point point) const { return std::abs(across(point - origin, direction)); }
    bool crosses(const defense::Pad& pad) const {
        return distance_to(centre_of(pad.cell)) > 0 && distance_beside(centre_of(pad.cell)) <= tile_length;
    }
};

LineOfFire line_of_fire(const battle::Tank& tank);
std::vector<const defense::Pad*> towers_on(const LineOfFire& line, std::span<const defense::Pad> pads);
Length half_width_of_shell(const ChargeRules& rules, int towers);
bool can_lend(const defense::Tower& tower);
Ticks recharge_time(const State& state, const Rules& rules);
defense::Weapon lent_by(const defense::Pad& pad, const State& state, const Rules& rules,
                        const defense::Rules& site);
defense::Weapon combined(defense::Weapon charge, const defense::Weapon& lent);
const Charge* charge_of(const State& state, const battle::Shell& shell);

}
