#pragma once

#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "voxel_tanks/profile/event_log.hpp"

namespace vt::profile {

class BackgroundEventLog {
public:
    explicit BackgroundEventLog(const io::Path& file, std::size_t most_bytes_queued = 16 * io::megabytes);
    ~BackgroundEventLog() { close(); }
    BackgroundEventLog(const BackgroundEventLog&) = delete;
    BackgroundEventLog& operator=(const BackgroundEventLog&) = delete;

    void write(Ticks now, replay::AnyEvents events);
    void close();
    std::optional<std::string> take_failure();

private:
    class Queue;

    std::shared_ptr<Queue> queue_;
    std::thread writer_;
};

}
