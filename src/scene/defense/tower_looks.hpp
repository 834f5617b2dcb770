#pragma once

#include <optional>

#include "voxel_tanks/defense/rules.hpp"
#include "voxel_tanks/scene/common/effect_presets.hpp"
#include "voxel_tanks/sound/cues.hpp"

namespace vt::scene {

struct ShotStyle {
    float muzzle_reach = 11;
    float muzzle_height = 8;
    Ticks flight_time{5};
    Ticks afterglow{20};
    float tracer_size = 2;
    float tracer_arc = 0;
    float trail_length = 44;
    std::optional<EffectId> at_muzzle;
    std::optional<EffectId> at_target;
    std::optional<EffectId> over_range;
};

inline constexpr ShotStyle cannon_shot{.at_muzzle = EffectId::cannon_flash,
                                       .at_target = EffectId::cannon_hit};
inline constexpr ShotStyle gatling_shot{.flight_time = Ticks{4},
                                        .afterglow = Ticks{8},
                                        .tracer_size = 1.3F,
                                        .trail_length = 22,
                                        .at_muzzle = EffectId::gatling_flash,
                                        .at_target = EffectId::gatling_hit};
inline constexpr ShotStyle mortar_shot{.muzzle_reach = 2,
                                       .muzzle_height = 12,
                                       .flight_time = Ticks{9},
                                       .tracer_size = 2.6F,
                                       .tracer_arc = 90,
                                       .trail_length = 30,
                                       .at_muzzle = EffectId::cannon_flash,
                                       .at_target = EffectId::mortar_hit};
inline constexpr ShotStyle frost_shot{.muzzle_reach = 0,
                                      .muzzle_height = 14,
                                      .tracer_size = 1.4F,
                                      .at_target = EffectId::frost_hit,
                                      .over_range = EffectId::frost_pulse};

struct TowerLook {
    Colour colour;
    sound::Effect sound{};
    ShotStyle shot;
    bool turret_turns = true;
};

inline constexpr auto tower_looks = one_for_each<defense::TowerKind>(
    TowerLook{.colour = rgb(0x14bfa0), .sound = sound::Effect::cannon, .shot = cannon_shot},
    TowerLook{.colour = rgb(0x2f6cff), .sound = sound::Effect::gatling, .shot = gatling_shot},
    TowerLook{.colour = rgb(0x6a38b8), .sound = sound::Effect::mortar, .shot = mortar_shot},
    TowerLook{
        .colour = rgb(0xe0fcff), .sound = sound::Effect::frost, .shot = frost_shot, .turret_turns = false});

constexpr const TowerLook& look_of(defense::TowerKind kind) {
    return tower_looks[index_of(kind)];
}

struct BranchShot {
    Colour colour;
    float thickness = 1;
    float overshoot = 0;
    float trail_factor = 1;
};

inline constexpr auto branch_shots = one_for_each<defense::Branch>(
    BranchShot{.colour = rgb(0x3fe8ff), .thickness = 0.8F, .overshoot = 44, .trail_factor = 3},
    BranchShot{.colour = rgb(0xff9a2a), .thickness = 1.5F, .trail_factor = 0.5F},
    BranchShot{.colour = rgb(0xffe23a), .thickness = 1.2F},
    BranchShot{.colour = rgb(0xff2a3c), .thickness = 0.8F, .trail_factor = 2.5F},
    BranchShot{.colour = rgb(0xff5a14), .trail_factor = 1.6F},
    BranchShot{.colour = rgb(0x4a5240), .thickness = 1.2F, .trail_factor = 0.4F},
    BranchShot{.colour = rgb(0xe070ff), .thickness = 1.3F},
    BranchShot{.colour = rgb(0x5affc8), .thickness = 1.3F, .trail_factor = 0.5F});

constexpr float shot_scale(int turret_rank) {
    constexpr float growth = 0.2F;
    return 1 + growth * real(turret_rank);
}

}
