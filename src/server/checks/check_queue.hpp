#pragma once

#include <thread>

#include "voxel_tanks/server/check_schedule.hpp"
#include "worker.hpp"

namespace vt::server {

class CheckQueue {
public:
    CheckQueue(Database& database, WorkerLimits allowed);

    void add(UploadNumber upload, PlayerId player, std::int64_t ticks, std::size_t bytes);

private:
    void work(const std::stop_token& stop);
    bool try_to_carry_out(const Check& check, const std::stop_token& stop);
    void carry_out(const Check& check, const std::stop_token& stop);

    Database& database_;
    WorkerLimits allowed_;
    std::mutex scheduling_;
    std::mutex recording_;
    std::condition_variable_any changed_;
    CheckSchedule schedule_;
    std::vector<std::jthread> threads_;
};

}
