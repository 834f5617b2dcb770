#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "voxel_tanks/battle/expedition/expedition_rules.hpp"
#include "voxel_tanks/battle/tank_spec.hpp"
#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/edition.hpp"
#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::battle {

inline constexpr int most_enemies = 20;
inline constexpr int most_players = 2;
inline constexpr int last_starting_level = 99;

using Speed = Length;

constexpr Speed tiles_per_second(int count) {
    return tiles(count) / ticks_per_second;
}

struct RosterEntry {
    TankKind kind = TankKind::aggressive;
    int weight = 1;
};

struct Tactics {
    Ticks reaction = ticks(350ms);
    int dodge_percent = 40;
    bool hunters_lead = true;
    bool all_lead = false;
    bool flanks = false;
    int firing_range = 16;
    int sniping_range = 28;
    int sight_range = 11;
    int hearing_range = 9;
    Ticks hunt_after = 30s;
    int crate_race_distance = 14;
    int least_reaction_percent = 50;
};

struct MissionRules {
    Ticks reaction_time{};
    Ticks arrival_warning{};
    Ticks shortest_fuse{};
    int explosive_radius = 0;
    Ticks mine_arming{};
    int mines_of_each_tank = 1;
    int lob_radius = 0;
    int salvo_radius = 0;
    int shortest_lob = 1;
    Speed charge_speed = tiles_per_second(1);
    Ticks boss_recovery{};
    Ticks stun{};
    Ticks echo_delay{};
    Ticks between_echoes{};
    int lamp_reach = 1;
    Ticks revealed_by_shot{};
    int depot_hits = 1;
    int base_hits = 1;
    Ticks shield_pick_up{};
    Ticks speed_pick_up{};
    int speed_pick_up_percent = 100;
    Ticks clock_pick_up{};
    int clock_slowdown = 1;
    int star_score = 1;
    bool plated_tanks_detour = false;

    friend bool operator==(const MissionRules&, const MissionRules&) = default;
};

struct Rules {
    int usual_enemies = 5;
    std::vector<RosterEntry> roster{
        {TankKind::aggressive, 1}, {TankKind::patrol, 1}, {TankKind::defensive, 1}};
    Tactics tactics;
    std::vector<TankSpec> tanks{{.kind = TankKind::player},
                                {.kind = TankKind::aggressive, .behaviour = Behaviour::aggressive},
                                {.kind = TankKind::defensive, .behaviour = Behaviour::defensive},
                                {.kind = TankKind::patrol, .behaviour = Behaviour::patrol}};
    MissionRules missions;
    std::vector<UpgradeSpec> upgrades;
    std::optional<ExpeditionRules> expedition;

    Speed player_speed = tiles_per_second(6);
    Speed first_enemy_speed = tiles_per_second(3);
    Speed enemy_speed_limit = tiles_per_second(9);
    int steep_levels = 8;
    int steep_gain_percent = 9;
    int levels_to_half_remaining_speed = 24;
    Ticks turn_on_the_spot{5};
    Length roll_out = tile_length / 4;
    int mud_slowdown = 2;

    Speed shell_speed = tiles_per_second(18);
    Ticks reload = 2s;
    Ticks early_press = ticks(250ms);
    Ticks wind_up = ticks(400ms);
    Ticks close_wind_up = ticks(500ms);
    Length close_range = tiles(8);
    int wall_hits = 3;

    Ticks first_crate = 5s;
    Ticks crate_interval = 12s;
    int most_crates = 2;
    int nearest_crate_drop = 6;
    int farthest_crate_drop = 26;
    Length crate_reach = tiles(3) / 2;
    int shells_per_crate = 3;
    int least_blast_radius = 2;
    int most_blast_radius = 4;
    int blast_growth = 1;

    Ticks countdown = 3s;
    int lives = 3;
    int lives_regained = 1;
    Length safe_respawn_distance = tiles(12);
    Ticks respawn_delay = ticks(1500ms);
    Ticks shield = 3s;

    int kill_score = 100;
    int time_score = 1500;
    Ticks time_score_grace = 3s;
    int score_factor = 2;

    int sideways_map_percent = 35;

    Edition edition = first_edition;
};

const TankSpec& spec_of(const Rules& rules, TankKind kind, int hits_taken = 0);
const UpgradeSpec& spec_of(const Rules& rules, HeldUpgrade upgrade);
Speed enemy_speed(const Rules& rules, int level);
Ticks enemy_reaction(const Rules& rules, int level);
Ticks wind_up_time(const Rules& rules, Point enemy, Point player);
std::vector<TankKind> enemy_roster(const Rules& rules, int enemies);
Score kill_score(const Rules& rules, int level);
Score time_bonus(const Rules& rules, int level, int enemies, Ticks taken);

}
