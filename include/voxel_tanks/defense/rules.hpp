#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/edition.hpp"
#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/defense/branches.hpp"

namespace vt::defense {

using Gold = std::int64_t;
using Health = std::int64_t;

inline constexpr int last_starting_wave = 9'999;

constexpr Length range_units(int count) {
    return count * (tile_length / 20);
}

enum class TowerKind : std::uint8_t { cannon, gatling, mortar, frost };

constexpr auto names_of(TowerKind) {
    return name_list("cannon", "gatling", "mortar", "frost");
}

inline constexpr auto all_branches = every<Branch>();

constexpr std::span<const Branch> branches_of(TowerKind kind) {
    const std::size_t first = index_of(kind) * branches_per_kind;
    if (first >= all_branches.size()) return {};
    return std::span(all_branches).subspan(first, branches_per_kind);
}

constexpr TowerKind kind_of(Branch branch) {
    return every<TowerKind>()[index_of(branch) / branches_per_kind];
}

enum class AttackerKind : std::uint8_t { plain, fast, armoured, swarm, heavy, boss, minion };

constexpr auto names_of(AttackerKind) {
    return name_list("plain", "fast", "armoured", "swarm", "heavy", "boss", "minion");
}

struct TowerSpec {
    Gold price = 0;
    Health damage = 0;
    int range = 0;
    Ticks reload{};
};

inline constexpr TowerSpec cannon_rules{.price = 50, .damage = 10, .range = 120, .reload = 1s};
inline constexpr TowerSpec gatling_rules{.price = 70, .damage = 4, .range = 90, .reload = ticks(250ms)};
inline constexpr TowerSpec mortar_rules{.price = 70, .damage = 14, .range = 160, .reload = ticks(2500ms)};
inline constexpr TowerSpec frost_rules{.price = 50, .damage = 3, .range = 100, .reload = 1s};

struct AttackerSpec {
    int health_percent = 0;
    int crowd_percent = 0;
    int speed = 0;
    int lives_taken = 1;
};

inline constexpr AttackerSpec plain_rules{.health_percent = 100, .crowd_percent = 100, .speed = 75};
inline constexpr AttackerSpec fast_rules{.health_percent = 60, .crowd_percent = 100, .speed = 120};
inline constexpr AttackerSpec armoured_rules{.health_percent = 110, .crowd_percent = 70, .speed = 60};
inline constexpr AttackerSpec swarm_rules{.health_percent = 40, .crowd_percent = 200, .speed = 85};
inline constexpr AttackerSpec heavy_rules{.health_percent = 170, .crowd_percent = 60, .speed = 55};
inline constexpr AttackerSpec boss_rules{.health_percent = 400, .speed = 50, .lives_taken = 5};
inline constexpr AttackerSpec minion_rules{.health_percent = 28, .speed = 50};

struct TowerEffect {
    TowerKind tower = TowerKind::cannon;
    Effect effect = Effect::splash;

    friend bool operator==(const TowerEffect&, const TowerEffect&) = default;
};

struct Weakness {
    TowerKind tower = TowerKind::cannon;
    AttackerKind attacker = AttackerKind::plain;
    int damage_percent = 100;
};

struct GuardOffset {
    Length ahead = 0;
    Length aside = 0;
};

struct BoardSpec {
    int shortest_road = 42;
    int longest_road = 50;
    int mud_stretches = 2;
    int pads = 28;
    int open_pads = 12;
};

struct Rules {
    BoardSpec board;

    std::vector<TowerSpec> towers{cannon_rules, gatling_rules, mortar_rules, frost_rules};
    std::vector<TowerEffect> tower_effects{{TowerKind::mortar, Effect::splash},
                                           {TowerKind::frost, Effect::chill}};
    std::optional<BranchRules> branching;
    bool sells_only_offers = false;
    bool builds_during_waves = true;
    std::vector<Weakness> weaknesses{{TowerKind::gatling, AttackerKind::armoured, 50},
                                     {TowerKind::mortar, AttackerKind::fast, 50}};
    int damage_growth_percent = 180;
    int range_per_level = 10;
    int highest_level = 30;
    int refund_percent = 70;
    Ticks set_up_new = 1s;
    Ticks set_up_moved = 3s;
    int mortar_victims = 3;
    int mortar_spread = 40;
    int first_chill_percent = 30;
    int chill_per_level = 2;
    int deepest_chill_percent = 60;
    Ticks chill_lasts = ticks(1100ms);
    Gold first_clearing = 40;
    int clearing_growth_percent = 150;
    Gold clearing_price_step = 10;
    int undo_steps = 200;

    std::array<AttackerSpec, count_of<AttackerKind>> attacker_specs = one_for_each<AttackerKind>(
        plain_rules, fast_rules, armoured_rules, swarm_rules, heavy_rules, boss_rules, minion_rules);
    std::vector<AttackerKind> tiers{AttackerKind::plain, AttackerKind::fast, AttackerKind::armoured,
                                    AttackerKind::swarm, AttackerKind::heavy};
    std::vector<GuardOffset> guards{{range_units(36), range_units(16)},
                                    {range_units(36), range_units(-16)},
                                    {range_units(-36), range_units(16)},
                                    {range_units(-36), range_units(-16)}};
    Health base_wave_health = 150;
    Health wave_health_per_wave = 25;
    Health wave_health_per_wave_squared = 8;
    int least_boss_share_percent = 50;
    int waves_to_double_health = 2'500;
    int health_percent = 100;
    int base_crowd = 10;
    int waves_per_extra_attacker = 2;
    int current_tier_percent = 70;
    int mud_speed_percent = 60;
    Ticks attacker_spacing = ticks(700ms);
    Ticks boss_spacing = ticks(2500ms);
    Ticks closest_boss_ranks = 2s;
    Ticks longest_entry = 30s;

    Gold starting_gold = 150;
    Gold base_wave_gold = 30;
    Gold wave_gold_growth = 10;
    int kill_gold_percent = 70;
    int lives = 20;
    int score_factor = 2;

    Edition edition = first_edition;

    bool has(TowerKind kind) const { return index_of(kind) < towers.size(); }
    const TowerSpec& of(TowerKind kind) const { return towers[index_of(kind)]; }
    const AttackerSpec& of(AttackerKind attacker_kind) const {
        return attacker_specs[index_of(attacker_kind)];
    }
};

std::vector<TowerKind> tower_kinds(const Rules& rules);
std::optional<Effect> effect_of(const Rules& rules, TowerKind kind);
Health damage_of(const Rules& rules, TowerKind kind, int level);
Health damage_against(const Rules& rules, Health damage, TowerKind kind, AttackerKind attacker_kind);
int range_of(const Rules& rules, TowerKind kind, int level);
int chill_percent(const Rules& rules, int level);
Gold worth_of(const Rules& rules, TowerKind kind, int level);
Gold wave_gold(const Rules& rules, int wave);

}
