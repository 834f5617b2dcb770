#include "voxel_tanks/profile/background_event_log.hpp"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace vt::profile {
namespace {

constexpr std::chrono::seconds patience_with_log_reader{1};

std::optional<EventLog> opened_unless_pipe(const io::Path& file) {
    std::error_code absent;
    // Opening a named pipe waits for its reader.
    return std::filesystem::is_fifo(file, absent) ? std::nullopt : std::optional<EventLog>(file);
}

}

class BackgroundEventLog::Queue {
public:
    Queue(io::Path file, std::size_t capacity)
        : file_(std::move(file)), capacity_(capacity), log_(opened_unless_pipe(file_)) {}

    void push(std::string_view lines) {
        const std::scoped_lock lock(mutex_);
        if (lost_) return;
        if (queued_.size() + lines.size() > capacity_)
            give_up(stall_);
        else
            queued_ += lines;
        changed_.notify_all();
    }

    void write_until_closed() {
        std::optional<std::string> failure;
        try {
            if (!log_) log_.emplace(file_);
            for (std::string lines; !(lines = next_lines()).empty();) log_->append(lines);
        } catch (const io::FileError& problem) {
            failure = problem.what();
        }
        log_.reset();
        const std::scoped_lock lock(mutex_);
        if (failure) give_up(*failure);
        finished_ = true;
        changed_.notify_all();
    }

    bool close() {
        std::unique_lock lock(mutex_);
        closed_ = true;
        changed_.notify_all();
        if (!changed_.wait_for(lock, patience_with_log_reader, [this] { return finished_; })) give_up(stall_);
        return finished_;
    }

    std::optional<std::string> take_failure() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(failure_, std::nullopt);
    }

private:
    std::string next_lines() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !queued_.empty() || closed_ || lost_; });
        return std::exchange(queued_, {});
    }

    void give_up(std::string failure) {
        if (!std::exchange(lost_, true)) failure_ = std::move(failure);
    }

    const io::Path file_;
    const std::string stall_ = event_log_failure(file_, "its reader does not keep up");
    const std::size_t capacity_;
    std::optional<EventLog> log_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string queued_;
    std::optional<std::string> failure_;
    bool lost_ = false;
    bool closed_ = false;
    bool finished_ = false;
};

BackgroundEventLog::BackgroundEventLog(const io::Path& file, std::size_t most_bytes_queued)
    : queue_(std::make_shared<Queue>(file, most_bytes_queued)), writer_(&Queue::write_until_closed, queue_) {}

void BackgroundEventLog::write(Ticks now, replay::AnyEvents events) {
    if (const std::string lines = event_lines(now, events); !lines.empty()) queue_->push(lines);
}

void BackgroundEventLog::close() {
    if (!writer_.joinable()) return;
    if (queue_->close())
        writer_.join();
    else
        writer_.detach();
}

std::optional<std::string> BackgroundEventLog::take_failure() {
    return queue_->take_failure();
}

}
