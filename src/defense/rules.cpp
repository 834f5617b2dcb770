#include "voxel_tanks/defense/rules.hpp"

#include <algorithm>

namespace vt::defense {

std::vector<TowerKind> tower_kinds(const Rules& rules) {
    const auto kinds = every<TowerKind>();
    return {kinds.begin(), kinds.begin() + std::ssize(rules.towers)};
}

std::optional<Effect> effect_of(const Rules& rules, TowerKind kind) {
    const auto own = std::ranges::find(rules.tower_effects, kind, &TowerEffect::tower);
    return own == rules.tower_effects.end() ? std::nullopt : std::optional{own->effect};
}

Health damage_of(const Rules& rules, TowerKind kind, int level) {
    Health damage = rules.of(kind).damage;
    for (int merged = 1; merged < level; ++merged) damage = damage * rules.damage_growth_percent / 100;
    return damage;
}

Health damage_against(const Rules& rules, Health damage, TowerKind kind, AttackerKind attacker_kind) {
    for (const Weakness& weakness : rules.weaknesses)
        if (weakness.tower == kind && weakness.attacker == attacker_kind)
            return damage * weakness.damage_percent / 100;
    return damage;
}

int range_of(const Rules& rules, TowerKind kind, int level) {
    return rules.of(kind).range + rules.range_per_level * (level - 1);
}

int chill_percent(const Rules& rules, int level) {
    return std::min(rules.deepest_chill_percent,
                    rules.first_chill_percent + rules.chill_per_level * (level - 1));
}

Gold worth_of(const Rules& rules, TowerKind kind, int level) {
    return rules.of(kind).price << static_cast<unsigned>(level - 1);
}

Gold wave_gold(const Rules& rules, int wave) {
    return rules.base_wave_gold + rules.wave_gold_growth * wave;
}

}
