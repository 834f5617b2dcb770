#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <stop_token>
#include <thread>

namespace vt::io {

class TaskQueue {
public:
    using Completion = std::function<void()>;
    using Task = std::function<Completion()>;

    void post(Task task);
    bool poll();
    void finish();
    bool is_busy() const { return !results_.empty(); }

    void cancel() { cancellation_.request_stop(); }
    std::stop_token cancellation() const { return cancellation_.get_token(); }

private:
    void work(const std::stop_token& closing);
    void complete_oldest();

    std::deque<std::future<Completion>> results_;
    std::stop_source cancellation_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::packaged_task<Completion()>> waiting_;
    std::jthread worker_;
};

}
