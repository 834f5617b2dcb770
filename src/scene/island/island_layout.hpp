#pragma once

#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/scene/common/camera.hpp"
#include "voxel_tanks/voxel/diorama.hpp"
#include "voxel_tanks/voxel/library.hpp"

namespace vt::scene {

inline constexpr voxel::Vec2 island_half_size{236, 112};

Vec3 point_on_route(float stops_from_start);
Vec3 position_of_stop(battle::MissionNumber mission);
voxel::Diorama campaign_island(const voxel::Library& library);

}
