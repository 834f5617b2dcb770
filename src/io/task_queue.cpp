#include "voxel_tanks/io/task_queue.hpp"

namespace vt::io {

void TaskQueue::post(Task task) {
    if (!worker_.joinable())
        worker_ = std::jthread([this](const std::stop_token& closing) { work(closing); });
    const std::scoped_lock lock(mutex_);
    results_.push_back(waiting_.emplace_back(std::move(task)).get_future());
    posted_.notify_one();
}

bool TaskQueue::poll() {
    bool completed = false;
    while (is_busy() &&
           results_.front().wait_for(std::chrono::seconds::zero()) == std::future_status::ready) {
        complete_oldest();
        completed = true;
    }
    return completed;
}

void TaskQueue::finish() {
    while (is_busy()) complete_oldest();
}

void TaskQueue::complete_oldest() {
    std::future<Completion> result = std::move(results_.front());
    results_.pop_front();
    if (const Completion completion = result.get()) completion();
}

void TaskQueue::work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (posted_.wait(lock, closing, [this] { return !waiting_.empty(); })) {
        std::packaged_task<Completion()> task = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        task();
        lock.lock();
    }
}

}
