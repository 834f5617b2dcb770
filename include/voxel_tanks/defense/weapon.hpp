#pragma once

#include <span>

#include "voxel_tanks/defense/state.hpp"

namespace vt::defense {

struct Weapon {
    std::optional<TowerKind> kind;
    Health damage = 0;
    std::array<int, count_of<Effect>> strengths{};

    int strength_of(Effect effect) const { return strengths[index_of(effect)]; }
    bool has(Effect effect) const { return strength_of(effect) > 0; }
    void add(Effect effect, int strength) {
        strengths[index_of(effect)] = std::max(strength_of(effect), strength);
    }

    friend bool operator==(const Weapon&, const Weapon&) = default;
};

Weapon weapon_of(const Rules& rules, const Tower& tower);
Weapon weapon_on(const Pad& pad, std::span<const Pad> pads, const Rules& rules);

}
