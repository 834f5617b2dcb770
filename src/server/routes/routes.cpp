#include "routes.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::server {
namespace {

enum class Access : std::uint8_t { anyone, player };

struct Route {
    std::string_view method;
    std::string_view path;
    Access access;
    Response (*respond)(const Call&);
    std::size_t largest_body = limits::message_bytes;
};

Response get_health(const Call&) {
    return json_response({{"status", "ok"}});
}

constexpr std::array routes{
    Route{"GET", "/health", Access::anyone, get_health},
    Route{"POST", "/api/v1/players", Access::anyone, post_player},
    Route{"DELETE", "/api/v1/players/me", Access::player, delete_player},
    Route{"POST", "/api/v1/links", Access::player, post_link_code},
    Route{"POST", "/api/v1/devices", Access::anyone, post_device},
    Route{"DELETE", "/api/v1/devices/me", Access::player, delete_device},
    Route{"POST", "/api/v1/games", Access::player, post_game, api::largest_upload},
    Route{"GET", "/api/v1/games", Access::player, get_games},
    Route{"GET", "/api/v1/games/ID", Access::anyone, get_game},
    Route{"GET", "/api/v1/games/ID/file", Access::anyone, get_game_file},
    Route{"DELETE", "/api/v1/games/ID", Access::player, delete_game},
    Route{"GET", "/api/v1/scores", Access::anyone, get_scores},
    Route{"GET", "/", Access::anyone, get_page},
    Route{"GET", "/style.css", Access::anyone, get_page_file},
    Route{"GET", "/icon.png", Access::anyone, get_page_file},
    Route{"GET", "/font.ttf", Access::anyone, get_page_file},
};

api::UploadId take_id_from(std::string& path) {
    constexpr std::string_view games = "/api/v1/games/";
    if (!path.starts_with(games)) return {};
    api::UploadId id{path.substr(games.size(), path.find('/', games.size()) - games.size())};
    path.replace(games.size(), id.digits.size(), "ID");
    return id;
}

const Route& route_for(std::string_view method, std::string_view path) {
    for (const Route& route : routes)
        if (route.path == path && route.method == method) return route;
    if (std::ranges::count(routes, path, &Route::path) > 0)
        throw api::Error(api::ErrorCode::bad_method, "this route does not take that method");
    throw api::Error(api::ErrorCode::not_found, "there is no such route");
}

Caller caller_of(Site& site, const Request& request) {
    const std::vector<std::string_view> words = words_of(request.authorization);
    if (words.size() != 2 || folded(words.front()) != "bearer") return {};
    return {std::string(words.back()),
            site.database.read([&](Connection& store) { return player_with_token(store, words.back()); })};
}

}

Admission admit(Site& site, const Request& request) {
    const Caller caller = caller_of(site, request);
    if (!site.requests.take(caller.player ? caller.token : request.address))
        throw api::Error(api::ErrorCode::too_many, "too many requests: wait a few seconds");
    std::string path = request.path;
    const api::UploadId game = take_id_from(path);
    const Route& route = route_for(request.method, path);
    if (!caller.player && !caller.token.empty())
        throw api::Error(api::ErrorCode::bad_token,
                         "this server does not know the token: leave, then join again");
    if (!caller.player && route.access == Access::player)
        throw api::Error(api::ErrorCode::bad_token,
                         "this route needs the header Authorization: Bearer TOKEN");
    return {[&site, &route, request, caller, game](const TemporaryFile& body) {
                return route.respond({site, request, caller, game, body});
            },
            route.largest_body};
}

}
