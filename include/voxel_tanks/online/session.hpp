#pragma once

#include "voxel_tanks/online/sync.hpp"
#include "voxel_tanks/profile/profile.hpp"

namespace vt::online {

class Session {
public:
    template <class Value>
    using Done = std::function<void(const Outcome<Value>&)>;

    explicit Session(profile::Profile& profile, std::chrono::seconds longest_silence = Timeouts{}.silence);
    ~Session() { interrupt(); }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    const std::optional<Account>& account() const { return account_; }
    const std::optional<SyncReport>& last_sync() const { return last_sync_; }
    bool is_syncing() const { return is_syncing_ || (wants_sync_ && account_); }
    bool is_busy() const { return is_syncing() || account_tasks_.is_busy() || requests_.is_busy(); }

    void join(JoinRequest request, const Done<Account>& done);
    void leave(Erasure erasure, const Done<Erasure>& done);
    void link(const Done<std::string>& done);
    void fetch_table(const replay::LeaderboardKey& leaderboard, api::Paging paging,
                     const Done<std::vector<api::TableRow>>& done);
    void fetch_replay(const api::UploadId& id, const Done<replay::AnyRecording>& done);

    void sync() { wants_sync_ = true; }
    void sync_if_games_changed();
    void set_playing(bool is_playing);
    std::optional<Failure> take_new_failure();

    bool poll();
    void shut_down();

private:
    template <class Value, class Work>
    void post(io::TaskQueue& queue, const Work& work, const Done<Value>& done);

    void start_sync();
    void finish_sync(const SyncReport& report);
    void interrupt();
    Timeouts timeouts(const std::stop_source& source) const {
        return {.stop = source.get_token(), .silence = longest_silence_};
    }

    profile::Profile& profile_;
    std::chrono::seconds longest_silence_;
    std::optional<Account> account_;
    std::optional<SyncReport> last_sync_;
    std::optional<Failure> new_failure_;
    std::optional<Problem> announced_problem_;
    bool wants_sync_ = true;
    bool is_syncing_ = false;
    bool is_playing_ = false;
    int synced_replays_ = 0;
    int synced_saves_ = 0;
    std::stop_source closing_;
    std::stop_source sync_stop_;
    std::stop_source table_stop_;
    io::TaskQueue account_tasks_;
    io::TaskQueue requests_;
};

}
