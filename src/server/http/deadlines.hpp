#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace vt::server {

class Deadlines {
public:
    void open(int socket);
    void restart(int socket);
    void restart_for_reply(int socket, std::size_t bytes);
    void credit_arrival(int socket, std::size_t bytes);
    void suspend(int socket);
    void close(int socket);

private:
    using Clock = std::chrono::steady_clock;

    void set(int socket, Clock::time_point deadline);
    void watch(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any stopping_;
    std::map<int, Clock::time_point> deadlines_;
    std::jthread watcher_{[this](const std::stop_token& stop) { watch(stop); }};
};

}
