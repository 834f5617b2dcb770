#include "voxel_tanks/storage/errands.hpp"

namespace vt::storage {

void Errands::post(Errand errand) {
    if (!worker_.joinable())
        worker_ = std::jthread([this](const std::stop_token& closing) { work(closing); });
    const std::scoped_lock lock(mutex_);
    results_.push_back(waiting_.emplace_back(std::move(errand)).get_future());
    posted_.notify_one();
}

bool Errands::poll() {
    bool completed = false;
    while (is_busy() &&
           results_.front().wait_for(std::chrono::seconds::zero()) == std::future_status::ready) {
        complete_oldest();
        completed = true;
    }
    return completed;
}

void Errands::finish() {
    while (is_busy()) complete_oldest();
}

void Errands::complete_oldest() {
    std::future<Completion> result = std::move(results_.front());
    results_.pop_front();
    if (const Completion completion = result.get()) completion();
}

void Errands::work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (posted_.wait(lock, closing, [this] { return !waiting_.empty(); })) {
        std::packaged_task<Completion()> errand = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        errand();
        lock.lock();
    }
}

}
