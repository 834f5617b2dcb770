#include "check_queue.hpp"

#include "../log.hpp"
#include "voxel_tanks/server/limits.hpp"

namespace vt::server {
namespace {

constexpr std::chrono::seconds pause_after_failure{1};

}

CheckQueue::CheckQueue(Database& database, WorkerLimits allowed) : database_(database), allowed_(allowed) {
    database_.read([this](Connection& store) {
        for (Statement row = store.query("SELECT number, player, ticks, bytes FROM uploads WHERE status = "
                                         "'waiting' ORDER BY player, number");
             row.next();)
            add(UploadNumber{row.integer(0)}, PlayerId{row.integer(1)}, row.integer(2), row.integer(3));
    });
    while (threads_.size() < limits::workers)
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void CheckQueue::add(UploadNumber upload, PlayerId player, std::int64_t ticks, std::size_t bytes) {
    const std::scoped_lock lock(scheduling_);
    schedule_.add({upload, player, ticks > limits::short_game.count() || bytes > limits::small_body_bytes});
    changed_.notify_all();
}

void CheckQueue::work(const std::stop_token& stop) {
    std::unique_lock lock(scheduling_);
    std::optional<Check> check;
    while (!stop.stop_requested() &&
           changed_.wait(lock, stop, [&] { return (check = schedule_.start_next()).has_value(); })) {
        lock.unlock();
        const bool is_done = try_to_carry_out(*check, stop);
        lock.lock();
        if (!is_done) changed_.wait_for(lock, stop, pause_after_failure, [] { return false; });
        schedule_.finish(*check);
        if (!is_done) schedule_.add(*check);
        changed_.notify_all();
    }
}

bool CheckQueue::try_to_carry_out(const Check& check, const std::stop_token& stop) {
    try {
        carry_out(check, stop);
        return true;
    } catch (const std::exception& problem) {
        log_line(fmt::format("a check will be tried again: {}", problem.what()));
        return false;
    }
}

void CheckQueue::carry_out(const Check& check, const std::stop_token& stop) {
    TemporaryFile game;
    const std::optional<Upload> upload = database_.read([&](Connection& store) {
        auto found = find_upload(store, check.upload);
        if (found && found->receipt.status != api::Status::waiting) found.reset();
        if (found) read_file(store, check.upload, [&](std::string_view piece) { game.append(piece); });
        return found;
    });
    const std::optional<Verdict> verdict = upload ? check_in_worker(game, allowed_, stop) : std::nullopt;
    if (!verdict) return;
    const std::scoped_lock lock(recording_);
    record_verdict(database_, *upload, *verdict);
    if (const auto* refusal = std::get_if<Refusal>(&*verdict))
        log_line(fmt::format("refused game {}: {}", upload->receipt.id.digits, refusal->reason));
}

}
