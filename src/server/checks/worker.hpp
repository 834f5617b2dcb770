#pragma once

#include <stop_token>

#include "../temporary_file.hpp"
#include "voxel_tanks/server/store/verdicts.hpp"

namespace vt::server {

inline constexpr const char* worker_command = "check";

struct WorkerLimits {
    int seconds = 600;
    int megabytes = 512;
};

std::optional<Verdict> check_in_worker(TemporaryFile& game, WorkerLimits allowed,
                                       const std::stop_token& stop);
void work_as_worker(WorkerLimits allowed);

}
