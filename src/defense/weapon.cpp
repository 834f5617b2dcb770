#include "voxel_tanks/defense/weapon.hpp"

namespace vt::defense {
namespace {

int own_strength(const Rules& rules, Effect effect, int level) {
    return effect == Effect::chill ? chill_percent(rules, level) : 100;
}

bool needs_branch_rules(Effect effect) {
    return effect != Effect::splash && effect != Effect::chill;
}

bool are_neighbours(const Pad& one, const Pad& other) {
    return std::abs(one.cell.x - other.cell.x) + std::abs(one.cell.y - other.cell.y) == 1;
}

void borrow_branches(Weapon& weapon, const BranchRules& branching, const Tower& neighbour) {
    for (const Branch branch : branches_of(neighbour.kind))
        if (neighbour.rank_in(branch) > 0)
            weapon.add(branching.of(branch).effect, (branching.of(branch).strength + 2) / 3);
}

}

Weapon weapon_of(const Rules& rules, const Tower& tower) {
    Weapon weapon{tower.kind, damage_of(rules, tower.kind, tower.level)};
    if (const auto effect = effect_of(rules, tower.kind); effect && !needs_branch_rules(*effect))
        weapon.add(*effect, own_strength(rules, *effect, tower.level));
    if (!rules.branching) return weapon;
    for (const Branch branch : branches_of(tower.kind)) {
        const BranchSpec& spec = rules.branching->of(branch);
        const int rank = tower.rank_in(branch);
        if (rank > 0) weapon.add(spec.effect, rank == master_rank ? spec.master_strength : spec.strength);
        weapon.damage += weapon.damage * (spec.damage_percent - 100) * rank / 100;
    }
    return weapon;
}

Weapon weapon_on(const Pad& pad, std::span<const Pad> pads, const Rules& rules) {
    Weapon weapon = weapon_of(rules, pad.tower.value());
    if (!rules.branching) return weapon;
    if (pad.raised) weapon.damage = weapon.damage * rules.branching->raised_damage_percent / 100;
    if (!rules.branching->neighbours_share) return weapon;
    for (const Pad& other : pads)
        if (other.tower && are_neighbours(pad, other))
            borrow_branches(weapon, *rules.branching, *other.tower);
    return weapon;
}

}
