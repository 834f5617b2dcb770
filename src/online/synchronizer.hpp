#pragma once

#include "voxel_tanks/online/sync.hpp"
#include "voxel_tanks/online/sync_state.hpp"
#include "voxel_tanks/profile/games/sync_folder.hpp"

namespace vt::online {

class Synchronizer {
public:
    Synchronizer(profile::DataFolder& folder, const Account& account, const Timeouts& timeouts,
                 SyncReport& report);

    void run(SyncExtent extent);
    void store_state();

private:
    void forget_copies_to_fetch_again();
    void match_listed_games();
    void remove_obsolete_copies();
    bool is_obsolete(const ServerCopy& copy) const;
    void receive_new_games(formats::GameKind kind);
    void receive(const api::ListedGame& game);
    void ask_about_unlisted_copies();
    void send_new_games(SyncExtent extent);
    void send(const profile::LocalGame& game);
    void await_verdicts();
    void ask_about(const api::UploadId& id);
    void apply(const api::Receipt& receipt);
    void set_aside(const formats::GameVersion& save);
    void forget_spent_copies();

    ServerCopy new_copy(const formats::GameVersion& local, const formats::GameVersion& remote,
                        Ticks ticks) const;
    bool is_deleted(const ServerCopy& copy) const;
    ServerCopy* copy_with(const api::UploadId& id);
    const profile::LocalGame* local_game(const formats::GameVersion& version) const;
    std::vector<api::UploadId> ids_where(const std::function<bool(const ServerCopy&)>& is_wanted) const;

    profile::DataFolder& data_folder_;
    const Account& account_;
    SyncReport& report_;
    profile::SyncFolder folder_{data_folder_};
    RemoteServer server_;
    SyncState stored_state_;
    SyncState state_ = stored_state_;
    std::vector<api::ListedGame> listed_;
    std::vector<profile::LocalGame> local_;
};

}
