#pragma once

#include "voxel_tanks/api/messages.hpp"
#include "voxel_tanks/api/table_query.hpp"
#include "voxel_tanks/online/failure.hpp"
#include "voxel_tanks/online/http_client.hpp"

namespace vt::online {

class RemoteServer {
public:
    RemoteServer(Address address, std::string token, Timeouts timeouts)
        : http_(std::move(address), std::move(token), std::move(timeouts)) {}

    api::Membership join(const std::string& name, const std::string& invite);
    api::Membership redeem(const std::string& code);
    std::string link_code();
    void revoke_token();
    void erase_player();

    std::vector<api::ListedGame> games();
    api::Receipt upload(std::string text);
    std::optional<api::Receipt> receipt_of(const api::UploadId& id);
    std::optional<std::string> download(const api::UploadId& id);
    void remove(const api::UploadId& id);
    std::vector<api::TableRow> table(const replay::LeaderboardKey& leaderboard, api::Paging paging);

    const Timeouts& timeouts() const { return http_.timeouts(); }

private:
    std::string call(const HttpRequest& request);
    std::optional<std::string> call_unless_absent(const HttpRequest& request);

    HttpClient http_;
};

}
