#pragma once

#include <mutex>

#include "voxel_tanks/server/limits.hpp"

namespace vt::server {

class RateLimiter {
public:
    using Clock = std::chrono::steady_clock;

    explicit RateLimiter(limits::Rate rate);

    bool take(std::string_view caller, Clock::time_point now = Clock::now());
    void give_back(std::string_view caller);

private:
    Clock::time_point& refilled_at(std::string_view caller);

    limits::Rate rate_;
    Seed salt_;
    std::mutex mutex_;
    std::vector<Clock::time_point> refilled_at_;
};

}
