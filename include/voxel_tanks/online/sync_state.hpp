#pragma once

#include "voxel_tanks/online/account.hpp"

namespace vt::online {

enum class CopyState : std::uint8_t { unsent, waiting, stored, removed, refused, deferred, withheld };

constexpr auto names_of(CopyState) {
    return name_list("unsent", "waiting", "stored", "removed", "refused", "deferred", "withheld");
}

struct ServerCopy {
    formats::GameVersion local;
    formats::GameVersion remote;
    std::optional<api::UploadId> id;
    CopyState state = CopyState::unsent;
    Ticks ticks{};
    int damaged_copies = 0;

    bool is_save() const { return local.kind == formats::GameKind::save; }
    bool is_of_same_file(const formats::GameVersion& other) const {
        return local.kind == other.kind && local.game == other.game;
    }

    friend bool operator==(const ServerCopy&, const ServerCopy&) = default;
};

struct SyncState {
    std::vector<ServerCopy> copies;

    friend bool operator==(const SyncState&, const SyncState&) = default;
};

std::optional<SyncState> parse_sync_state(std::string_view text, const Account& account);
std::optional<SyncState> load_sync_state(profile::DataFolder& folder, const Account& account);
void store_sync_state(profile::DataFolder& folder, const Account& account, const SyncState& state);
void remove_sync_state(profile::DataFolder& folder);

}
