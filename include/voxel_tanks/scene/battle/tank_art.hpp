#pragma once

#include "voxel_tanks/battle/paint.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/battle/things.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"

namespace vt::scene {

using battle::HullShape;
using battle::Paint;

Colour colour_of(Paint paint);
Colour colour_of(battle::TankKind kind, Paint player);

struct TankModels {
    const voxel::Model* hull;
    const voxel::Model* turret;
};

void check_battle_art(const voxel::Library& library);
TankModels models_of(const voxel::Library& library, battle::TankKind kind, HullShape shape = {});
SpriteStyle tank_style(const TankModels& models, Colour paint, float turns);
StyledModel tank_pose(const voxel::Library& library, battle::TankKind kind, Paint player,
                      HullShape shape = {});
StyledModel thing_pose(const voxel::Library& library, battle::ThingKind kind, Paint player);
voxel::Model assembled_tank(const voxel::Library& library, battle::TankKind kind, Paint player, int tread = 0,
                            HullShape shape = {});

}
