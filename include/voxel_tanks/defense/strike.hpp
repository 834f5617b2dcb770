#pragma once

#include "voxel_tanks/defense/events.hpp"
#include "voxel_tanks/defense/weapon.hpp"

namespace vt::defense {

inline constexpr Length at_the_gate = -cell_length / 3;

struct Shot {
    Weapon weapon;
    std::optional<PadId> pad;
    Point from;
    Point centre;
    Length radius = 0;
    int duration_percent = 100;
    bool is_blast = false;
};

inline bool is_in_play(const Attacker& attacker) {
    return attacker.health > 0 && attacker.travelled >= at_the_gate;
}

inline bool is_exposed(const Attacker& attacker, Point centre, Length reach) {
    return within(attacker.position, centre, reach) && is_in_play(attacker);
}

Health apply_damage(Attacker& attacker, const Rules& rules, const Weapon& weapon, bool is_blast);
Health strike(State& state, const Rules& rules, const Shot& shot, Attacker& target, Events& events);

}
