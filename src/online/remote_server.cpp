#include "voxel_tanks/online/remote_server.hpp"

#include <fmt/format.h>

#include "voxel_tanks/formats/json.hpp"

namespace vt::online {
namespace {

template <class Read>
auto understood(const std::string& reply, Read read) {
    try {
        const formats::Json document = formats::parse_json(reply);
        return read(formats::JsonNode(document));
    } catch (const BadInput& problem) {
        throw Failure(Problem::bad_reply,
                      fmt::format("the server's reply makes no sense: {}", problem.what()));
    }
}

Failure failure_in(const HttpReply& reply) {
    constexpr int redirections = 3;
    if (reply.status / 100 == redirections)
        return {Problem::redirected,
                "the server points to another address, and the game follows no redirect"};
    try {
        return Failure(understood(reply.body, api::error_in));
    } catch (const Failure&) {
        constexpr std::array of_gateways{502, 503, 504};
        return {std::ranges::count(of_gateways, reply.status) > 0 ? Problem::unreachable : Problem::bad_reply,
                fmt::format("no Voxel Tanks server answers there: the status is {}", reply.status)};
    }
}

std::string path_of(const api::UploadId& id) {
    return "/api/v1/games/" + id.digits;
}

}

api::Membership RemoteServer::join(const std::string& name, const std::string& invite) {
    return understood(
        call({"POST", "/api/v1/players", formats::compact({{"name", name}, {"invite", invite}})}),
        api::membership_in);
}

api::Membership RemoteServer::redeem(const std::string& code) {
    return understood(call({"POST", "/api/v1/devices", formats::compact({{"code", code}})}),
                      api::membership_in);
}

std::string RemoteServer::link_code() {
    return understood(call({"POST", "/api/v1/links", "{}"}), api::link_code_in);
}

void RemoteServer::revoke_token() {
    call({"DELETE", "/api/v1/devices/me"});
}

void RemoteServer::erase_player() {
    understood(call({"DELETE", "/api/v1/players/me"}),
               [](const formats::JsonNode& root) { return root["erased"].boolean(); });
}

std::vector<api::ListedGame> RemoteServer::games() {
    return understood(call({"GET", "/api/v1/games"}), api::listed_games_in);
}

api::Receipt RemoteServer::upload(std::string text) {
    if (text.size() > api::largest_upload)
        throw Failure(
            api::Error(api::ErrorCode::too_large,
                       fmt::format("it is larger than the limit of {} KB", api::largest_upload / 1024)));
    return understood(call({"POST", "/api/v1/games", std::move(text)}), api::receipt_in);
}

std::optional<api::Receipt> RemoteServer::receipt_of(const api::UploadId& id) {
    const auto reply = call_unless_absent({"GET", path_of(id)});
    return reply ? std::optional{understood(*reply, api::receipt_in)} : std::nullopt;
}

std::optional<std::string> RemoteServer::download(const api::UploadId& id) {
    return call_unless_absent({.path = path_of(id) + "/file", .largest_reply = api::largest_upload});
}

void RemoteServer::remove(const api::UploadId& id) {
    if (const auto reply = call_unless_absent({"DELETE", path_of(id)})) understood(*reply, api::receipt_in);
}

std::vector<api::TableRow> RemoteServer::table(const replay::LeaderboardKey& leaderboard,
                                               api::Paging paging) {
    return understood(call({"GET", fmt::format("/api/v1/scores?{}&limit={}&page={}",
                                               api::query_of(leaderboard), paging.limit, paging.page)}),
                      api::table_rows_in);
}

std::string RemoteServer::call(const HttpRequest& request) {
    constexpr int successes = 2;
    HttpReply reply = http_.send(request);
    if (reply.status / 100 != successes) throw failure_in(reply);
    return std::move(reply.body);
}

std::optional<std::string> RemoteServer::call_unless_absent(const HttpRequest& request) {
    try {
        return call(request);
    } catch (const Failure& failure) {
        if (failure.code() == api::ErrorCode::not_found) return std::nullopt;
        throw;
    }
}

}
