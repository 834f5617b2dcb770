#pragma once

#include <chrono>
#include <optional>

#include "voxel_tanks/core/day.hpp"

namespace vt::server {

using Time = std::chrono::sys_seconds;

Time current_time();
Day day_at(Time time);
bool is_in_time_for(Day daily, Time arrival);
bool are_replays_open(std::optional<Day> daily, Time now);

}
