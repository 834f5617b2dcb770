#pragma once

#include <cstdint>

#include "voxel_tanks/battle/upgrades/upgrade.hpp"
#include "voxel_tanks/scene/common/effect_presets.hpp"
#include "voxel_tanks/sound/cues.hpp"

namespace vt::scene {

enum class Mount : std::uint8_t { hull, turret };

struct UpgradeLook {
    Colour family;
    Mount mount{};
    EffectId effect{};
    sound::Effect sound{};
};

inline constexpr Colour flight_family = rgb(0x2f8cff);
inline constexpr Colour impact_family = rgb(0xff6a24);
inline constexpr Colour timing_and_hull_family = rgb(0x3fc44a);

inline constexpr auto upgrade_looks = one_for_each<battle::Upgrade>(
    UpgradeLook{flight_family, Mount::turret, EffectId::shell_pierces, sound::Effect::shell_pierces},
    UpgradeLook{flight_family, Mount::turret, EffectId::shell_hops, sound::Effect::shell_hops},
    UpgradeLook{flight_family, Mount::turret, EffectId::shell_ricochets, sound::Effect::shell_ricochets},
    UpgradeLook{flight_family, Mount::turret, EffectId::shell_forks, sound::Effect::shell_forks},
    UpgradeLook{flight_family, Mount::turret, EffectId::twin_shot, sound::Effect::twin_shot},
    UpgradeLook{flight_family, Mount::turret, EffectId::tail_shot, sound::Effect::tail_shot},
    UpgradeLook{impact_family, Mount::hull, EffectId::brick_thrown, sound::Effect::brick_thrown},
    UpgradeLook{impact_family, Mount::hull, EffectId::wreck_cooks_off, sound::Effect::wreck_cooks_off},
    UpgradeLook{impact_family, Mount::hull, EffectId::dud_lands, sound::Effect::dud_lands},
    UpgradeLook{impact_family, Mount::hull, EffectId::rampart_rises, sound::Effect::rampart_rises},
    UpgradeLook{impact_family, Mount::hull, EffectId::tar_spills, sound::Effect::tar_spills},
    UpgradeLook{impact_family, Mount::hull, EffectId::magnet_pulls, sound::Effect::magnet_pulls},
    UpgradeLook{timing_and_hull_family, Mount::turret, EffectId::shell_bursts, sound::Effect::shell_bursts},
    UpgradeLook{timing_and_hull_family, Mount::turret, EffectId::shell_parried, sound::Effect::shell_parried},
    UpgradeLook{timing_and_hull_family, Mount::turret, EffectId::charge_ready, sound::Effect::charge_ready},
    UpgradeLook{timing_and_hull_family, Mount::hull, EffectId::plough_strikes, sound::Effect::plough_strikes},
    UpgradeLook{timing_and_hull_family, Mount::hull, EffectId::plate_lost, sound::Effect::plate_lost},
    UpgradeLook{timing_and_hull_family, Mount::turret, EffectId::tank_hides, sound::Effect::tank_hides});

constexpr const UpgradeLook& look_of(battle::Upgrade upgrade) {
    return upgrade_looks[index_of(upgrade)];
}

}
