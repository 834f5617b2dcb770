#include "voxel_tanks/online/session.hpp"

namespace vt::online {

Session::Session(profile::Profile& profile, std::chrono::seconds longest_silence)
    : profile_(profile), longest_silence_(longest_silence), account_(load_account(profile.data_folder())) {}

template <class Value, class Work>
void Session::post(io::TaskQueue& queue, const Work& work, const Done<Value>& done) {
    const auto outcome_of_work = [work]() -> Outcome<Value> {
        try {
            return work();
        } catch (const Failure& failure) {
            return failure;
        } catch (const BadInput& problem) {
            return Failure(Problem::bad_reply, problem.what());
        }
    };
    queue.post([outcome_of_work, done] { return [done, outcome = outcome_of_work()] { done(outcome); }; });
}

void Session::join(JoinRequest request, const Done<Account>& done) {
    request.name_in_settings = profile_.settings().name;
    post<Account>(
        account_tasks_,
        [this, request, wait = timeouts(closing_)] {
            return online::join(profile_.data_folder(), request, wait);
        },
        [this, done](const Outcome<Account>& outcome) {
            if (const auto* joined = std::get_if<Account>(&outcome)) account_ = *joined;
            last_sync_.reset();
            sync();
            done(outcome);
        });
}

void Session::leave(Erasure erasure, const Done<Erasure>& done) {
    std::exchange(sync_stop_, {}).request_stop();
    const Account account = *std::exchange(account_, std::nullopt);
    const auto forget_server = [this, account, erasure, wait = timeouts(closing_)] {
        online::leave(profile_.data_folder(), account, erasure, wait);
        return erasure;
    };
    post<Erasure>(account_tasks_, forget_server, [this, account, done](const Outcome<Erasure>& outcome) {
        if (std::holds_alternative<Failure>(outcome)) account_ = account;
        done(outcome);
    });
}

void Session::link(const Done<std::string>& done) {
    post(
        requests_,
        [account = account_.value(), wait = timeouts(closing_)] { return account.connect(wait).link_code(); },
        done);
}

void Session::fetch_table(const replay::LeaderboardKey& leaderboard, api::Paging paging,
                          const Done<std::vector<api::TableRow>>& done) {
    std::exchange(table_stop_, {}).request_stop();
    post(
        requests_,
        [=, account = account_.value(), wait = timeouts(table_stop_)] {
            return account.connect(wait).table(leaderboard, paging);
        },
        done);
}

void Session::fetch_replay(const api::UploadId& id, const Done<replay::AnyRecording>& done) {
    const auto download = [id, account = account_.value(), wait = timeouts(closing_)] {
        const std::optional<std::string> text = account.connect(wait).download(id);
        if (!text) throw Failure(api::Error(api::ErrorCode::not_found, "the replay is gone"));
        return formats::recording_in(verified_game_in(*text, wait.stop));
    };
    post(requests_, download, done);
}

void Session::sync_if_games_changed() {
    if (profile_.results().replays_written() != synced_replays_ ||
        (!is_playing_ && profile_.saves().changes() != synced_saves_))
        sync();
}

void Session::set_playing(bool is_playing) {
    if (std::exchange(is_playing_, is_playing) == is_playing) return;
    if (is_playing && is_syncing_) std::exchange(sync_stop_, {}).request_stop();
    if (!is_playing || is_syncing_) sync();
}

std::optional<Failure> Session::take_new_failure() {
    return std::exchange(new_failure_, std::nullopt);
}

bool Session::poll() {
    const bool answered = requests_.poll();
    const bool synced = account_tasks_.poll();
    if (wants_sync_ && account_ && !is_syncing_) start_sync();
    return answered || synced;
}

void Session::start_sync() {
    wants_sync_ = false;
    is_syncing_ = true;
    synced_replays_ = profile_.results().replays_written();
    synced_saves_ = profile_.saves().changes();
    const SyncExtent extent = is_playing_ ? SyncExtent::send_only : SyncExtent::both_ways;
    account_tasks_.post([this, extent, account = *account_, wait = timeouts(sync_stop_)] {
        return [this, report = synchronize(profile_.data_folder(), account, extent, wait)] {
            finish_sync(report);
        };
    });
}

void Session::finish_sync(const SyncReport& report) {
    is_syncing_ = false;
    if (report.received + report.set_aside > 0) profile_.refresh_games();
    const std::optional<Failure> failure =
        report.failure || report.refusals.empty() ? report.failure : report.refusals.front();
    const auto problem = failure ? std::optional{failure->problem()} : std::nullopt;
    if (problem == Problem::interrupted) return;
    last_sync_ = report;
    if (std::exchange(announced_problem_, problem) != problem) new_failure_ = failure;
}

void Session::interrupt() {
    for (std::stop_source* source : {&closing_, &sync_stop_, &table_stop_}) source->request_stop();
}

void Session::shut_down() {
    const bool is_behind = is_syncing() || !last_sync_ || last_sync_->failure ||
                           profile_.results().replays_written() != synced_replays_ ||
                           profile_.saves().changes() != synced_saves_;
    interrupt();
    account_tasks_.finish();
    if (account_ && is_behind) send_briefly(profile_.data_folder(), *account_);
    wants_sync_ = false;
}

}
