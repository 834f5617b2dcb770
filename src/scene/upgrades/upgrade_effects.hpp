#pragma once

#include "voxel_tanks/scene/battle/battle_scene.hpp"

namespace vt::scene {

void play_upgrade_effect(TankScene& scene, const battle::State& state,
                         const battle::UpgradeTriggered& triggered);
void play_restraint_effect(TankScene& scene, const battle::Tank& tank);
void play_kill_streak(TankScene& scene, const battle::TankDestroyed& destroyed);

}
