#pragma once

#include "voxel_tanks/online/account.hpp"

namespace vt::online {

enum class SyncExtent : std::uint8_t { both_ways, send_only };

struct SyncReport {
    int sent = 0;
    int received = 0;
    int set_aside = 0;
    int waiting = 0;
    std::vector<Failure> refusals;
    std::optional<Failure> failure;
};

SyncReport synchronize(profile::DataFolder& folder, const Account& account,
                       SyncExtent extent = SyncExtent::both_ways, const Timeouts& timeouts = {});
void send_briefly(profile::DataFolder& folder, const Account& account);
formats::StoredGame verified_game_in(std::string_view text, const std::stop_token& stop);
std::string report_line(const SyncReport& report);

}
