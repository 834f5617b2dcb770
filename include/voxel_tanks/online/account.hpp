#pragma once

#include "voxel_tanks/online/remote_server.hpp"
#include "voxel_tanks/profile/data_folder.hpp"

namespace vt::online {

struct Account {
    Address address;
    api::Membership membership;

    RemoteServer connect(Timeouts timeouts = {}) const {
        return {address, membership.token, std::move(timeouts)};
    }
};

struct JoinRequest {
    std::string address;
    std::string name;
    std::string invite;
    std::optional<std::string> code;
    std::string name_in_settings;
};

enum class Erasure : std::uint8_t { keep_player, erase_player };

Account parse_account(std::string_view text);
std::optional<Account> load_account(profile::DataFolder& folder);
Account join(profile::DataFolder& folder, const JoinRequest& request, const Timeouts& timeouts = {});
void leave(profile::DataFolder& folder, const Account& account, Erasure erasure,
           const Timeouts& timeouts = {});

}
