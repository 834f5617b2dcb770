#pragma once

#include <array>
#include <optional>
#include <vector>

#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/scene/common/smoke_shade.hpp"

namespace vt::scene {

enum class EffectId : std::uint8_t {
    spawn,
    reloaded,
    player_shot,
    enemy_shot,
    shell_trail,
    explosive_shell_trail,
    hit_edge,
    hit_stone,
    hit_brick,
    hit_armour,
    hit_shield,
    shells_cancel,
    wall_cracks,
    wall_falls,
    blast,
    crate_lands,
    crate_taken,
    enemy_destroyed,
    player_destroyed,
    title_explosion,
    wreck_smoke,
    track_dust,
    track_mud,
    floating_text,
    pad_dust,
    rubble_cleared,
    merge,
    merge_range,
    cannon_flash,
    gatling_flash,
    cannon_hit,
    gatling_hit,
    mortar_hit,
    frost_hit,
    frost_pulse,
    boss_enters,
    attacker_killed,
    boss_killed,
    bounty,
    boss_bounty,
    base_shake,
    base_explosion,
    damage_smoke,
    base_destroyed,
    hit_plate,
    boss_hit,
    structure_hit,
    structure_falls,
    explosive_bursts,
    ram_crash,
    lob_thrown,
    fuse_sparks,
    steam,
    rush_dust,
    shell_pierces,
    shell_hops,
    shell_ricochets,
    shell_forks,
    twin_shot,
    tail_shot,
    brick_thrown,
    wreck_cooks_off,
    dud_lands,
    rampart_rises,
    tar_spills,
    magnet_pulls,
    shell_bursts,
    shell_parried,
    charge_ready,
    plough_strikes,
    plate_lost,
    tank_hides,
    shell_fizzles,
    brick_trail,
    brick_rises,
    rampart_trail,
    magnet_drag,
    kill_streak,
    shell_charges,
    charged_trail,
    charged_hit,
    pulse,
    mine_bursts,
    fire_burns,
    tower_branches,
    guard_heals,
    tower_silenced,
    siege_won,
};

constexpr auto names_of(EffectId) {
    return name_list(
        "spawn", "reloaded", "player_shot", "enemy_shot", "shell_trail", "explosive_shell_trail", "hit_edge",
        "hit_stone", "hit_brick", "hit_armour", "hit_shield", "shells_cancel", "wall_cracks", "wall_falls",
        "blast", "crate_lands", "crate_taken", "enemy_destroyed", "player_destroyed", "title_explosion",
        "wreck_smoke", "track_dust", "track_mud", "floating_text", "pad_dust", "rubble_cleared", "merge",
        "merge_range", "cannon_flash", "gatling_flash", "cannon_hit", "gatling_hit", "mortar_hit",
        "frost_hit", "frost_pulse", "boss_enters", "attacker_killed", "boss_killed", "bounty", "boss_bounty",
        "base_shake", "base_explosion", "damage_smoke", "base_destroyed", "hit_plate", "boss_hit",
        "structure_hit", "structure_falls", "explosive_bursts", "ram_crash", "lob_thrown", "fuse_sparks",
        "steam", "rush_dust", "shell_pierces", "shell_hops", "shell_ricochets", "shell_forks", "twin_shot",
        "tail_shot", "brick_thrown", "wreck_cooks_off", "dud_lands", "rampart_rises", "tar_spills",
        "magnet_pulls", "shell_bursts", "shell_parried", "charge_ready", "plough_strikes", "plate_lost",
        "tank_hides", "shell_fizzles", "brick_trail", "brick_rises", "rampart_trail", "magnet_drag",
        "kill_streak", "shell_charges", "charged_trail", "charged_hit", "pulse", "mine_bursts", "fire_burns",
        "tower_branches", "guard_heals", "tower_silenced", "siege_won");
}

enum class EmitterKind : std::uint8_t { debris, sparks, shards, smoke, flash, shockwave, text, shake };

constexpr auto names_of(EmitterKind) {
    return name_list("debris", "sparks", "shards", "smoke", "flash", "shockwave", "text", "shake");
}

struct Range {
    float least = 0;
    float most = least;

    friend Range operator+(Range one, Range other) {
        return {one.least + other.least, one.most + other.most};
    }
    friend Range operator*(Range range, float factor) { return {range.least * factor, range.most * factor}; }
};

struct LocalVector {
    Range right;
    Range forward;
    Range up;
};

struct EmitterAmounts {
    Range count;
    Range size;
    Range ring;
    Range spread;
};

struct Emitter {
    EmitterKind kind{};
    EmitterAmounts amounts{.count = {1}, .size = {1}};
    EmitterAmounts per_scale;
    std::optional<float> fixed_scale;
    LocalVector offset;
    LocalVector velocity;
    Range scatter;
    Range outward;
    std::optional<Colour> colour = white;
    Range brightness{1};
    Range whiten;
    Range opacity{1};
    SmokeShade first_shade = SmokeShade::white_hot;
    SmokeShade last_shade = SmokeShade::grey;
    Range life{1};
    Range delay;
    Range stagger;
    Ticks interval = one_tick;
    Easing easing = Easing::linear;
};

using EffectPreset = std::vector<Emitter>;

class EffectPresets {
public:
    EffectPreset& operator[](EffectId id) { return presets_[index_of(id)]; }
    const EffectPreset& operator[](EffectId id) const { return presets_[index_of(id)]; }

private:
    std::array<EffectPreset, count_of<EffectId>> presets_;
};

}
