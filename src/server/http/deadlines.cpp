#include "deadlines.hpp"

#include <sys/socket.h>

#include "voxel_tanks/server/limits.hpp"

namespace vt::server {
namespace {

constexpr std::chrono::milliseconds watch_interval{500};

std::chrono::microseconds time_to_carry(std::size_t bytes) {
    return std::chrono::microseconds(1s) * static_cast<std::int64_t>(bytes) /
           std::int64_t{limits::least_bytes_per_second};
}

}

void Deadlines::open(int socket) {
    const std::scoped_lock lock(mutex_);
    if (deadlines_.size() >= limits::connections) {
        const auto slowest =
            std::ranges::min_element(deadlines_, {}, [](const auto& entry) { return entry.second; });
        shutdown(slowest->first, SHUT_RDWR);
        deadlines_.erase(slowest);
    }
    deadlines_[socket] = Clock::now() + limits::request_time;
}

void Deadlines::restart(int socket) {
    set(socket, Clock::now() + limits::request_time);
}

void Deadlines::restart_for_reply(int socket, std::size_t bytes) {
    set(socket, Clock::now() + limits::request_time + time_to_carry(bytes));
}

void Deadlines::credit_arrival(int socket, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = deadlines_.find(socket); found != deadlines_.end())
        found->second = std::min(found->second + time_to_carry(bytes), Clock::now() + limits::request_time);
}

void Deadlines::suspend(int socket) {
    set(socket, Clock::time_point::max());
}

void Deadlines::close(int socket) {
    const std::scoped_lock lock(mutex_);
    deadlines_.erase(socket);
}

void Deadlines::set(int socket, Clock::time_point deadline) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = deadlines_.find(socket); found != deadlines_.end()) found->second = deadline;
}

void Deadlines::watch(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (!stopping_.wait_for(lock, stop, watch_interval, [&] { return stop.stop_requested(); }))
        for (const auto& [socket, deadline] : deadlines_)
            if (deadline < Clock::now()) shutdown(socket, SHUT_RDWR);
}

}
