#pragma once

#include "voxel_tanks/server/store/uploads.hpp"
#include "voxel_tanks/verification/course.hpp"

namespace vt::server {

using verification::Waypoint;

void record_course(Connection& store, UploadNumber upload, std::span<const Waypoint> course);
std::vector<UploadNumber> rivals_for_course(Connection& store, PlayerId player,
                                            std::span<const Waypoint> course);

}
