#pragma once

#include <array>
#include <cstdint>

#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/edition.hpp"
#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::defense {

using Gold = std::int64_t;
using Health = std::int64_t;

inline constexpr int last_starting_wave = 9'999;
inline constexpr int tiers_per_era = 5;
inline constexpr int waves_per_era = tiers_per_era + 1;

constexpr Length paces(int count) {
    return count * (tile_length / 20);
}

enum class TowerKind : std::uint8_t { cannon, gatling, mortar, frost };

constexpr auto names_of(TowerKind) {
    return name_list("cannon", "gatling", "mortar", "frost");
}

enum class Breed : std::uint8_t { plain, fast, armoured, swarm, heavy, boss, minion };

constexpr auto names_of(Breed) {
    return name_list("plain", "fast", "armoured", "swarm", "heavy", "boss", "minion");
}

struct TowerRules {
    Gold price = 0;
    Health damage = 0;
    int range = 0;
    Ticks reload{};
};

struct BreedRules {
    int health_percent = 0;
    int crowd_percent = 0;
    int speed = 0;
};

struct Rules {
    std::array<TowerRules, 4> towers{
        {{50, 10, 120, 1s}, {70, 4, 90, ticks(250ms)}, {70, 14, 160, ticks(2500ms)}, {50, 3, 100, 1s}}};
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

    std::array<BreedRules, 7> breeds{{{100, 100, 75},
                                      {60, 100, 120},
                                      {110, 70, 60},
                                      {40, 200, 85},
                                      {170, 60, 55},
                                      {400, 0, 50},
                                      {28, 0, 50}}};
    Health base_wave_health = 150;
    Health wave_health_per_wave = 25;
    Health wave_health_per_wave_squared = 8;
    int least_boss_share_percent = 50;
    int waves_to_double_health = 2'500;
    int health_percent = 100;
    int base_crowd = 10;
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
    int boss_toll = 5;
    int score_factor = 2;

    int edition = current_edition;

    const TowerRules& of(TowerKind kind) const { return towers[index_of(kind)]; }
    const BreedRules& of(Breed breed) const { return breeds[index_of(breed)]; }
};

Rules rules_for(Difficulty difficulty);
Health damage_of(const Rules& rules, TowerKind kind, int level);
Health damage_against(Health damage, TowerKind kind, Breed breed);
int range_of(const Rules& rules, TowerKind kind, int level);
int chill_percent(const Rules& rules, int level);
Gold worth_of(const Rules& rules, TowerKind kind, int level);
Gold wave_gold(const Rules& rules, int wave);

}
