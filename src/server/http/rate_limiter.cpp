#include "voxel_tanks/server/rate_limiter.hpp"

#include <random>

namespace vt::server {
namespace {

constexpr std::size_t bucket_count = 65'536;

}

RateLimiter::RateLimiter(limits::Rate rate)
    : rate_(rate), salt_(std::random_device{}()), refilled_at_(bucket_count) {}

bool RateLimiter::take(std::string_view caller, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    const Clock::time_point after_this = std::max(refilled_at(caller), now) + rate_.refill;
    if (after_this > now + rate_.burst * rate_.refill) return false;
    refilled_at(caller) = after_this;
    return true;
}

void RateLimiter::give_back(std::string_view caller) {
    const std::scoped_lock lock(mutex_);
    refilled_at(caller) -= rate_.refill;
}

RateLimiter::Clock::time_point& RateLimiter::refilled_at(std::string_view caller) {
    return refilled_at_[hash_combine(salt_, std::hash<std::string_view>{}(caller)) % bucket_count];
}

}
