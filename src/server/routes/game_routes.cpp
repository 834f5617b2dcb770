#include <fmt/format.h>

#include "routes.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/io/encoding.hpp"
#include "voxel_tanks/server/store/leaderboards.hpp"

namespace vt::server {
namespace {

constexpr int accepted = 202;

formats::GameOutline outline_within_limits(std::string_view text) {
    const formats::GameOutline outline = formats::outline_of(text);
    if (outline.ticks > limits::game_length.count())
        throw api::Error(
            api::ErrorCode::too_large,
            fmt::format("the game is longer than the limit of {} ticks", limits::game_length.count()));
    return outline;
}

Upload named_upload(Connection& store, const Call& call) {
    if (auto upload = find_upload(store, call.game)) return std::move(*upload);
    throw api::Error(api::ErrorCode::not_found, "there is no such game");
}

void require_owner(const Upload& upload, const Call& call, const std::string& rule) {
    if (upload.player != call.caller.player)
        throw api::Error(call.caller.player ? api::ErrorCode::forbidden : api::ErrorCode::bad_token, rule);
}

void require_access(const Upload& upload, const Call& call) {
    if (upload.kind == formats::GameKind::save)
        require_owner(upload, call, "a save is shown only to its owner");
    if (upload.player != call.caller.player && !are_replays_open(upload.daily, call.now))
        throw api::Error(api::ErrorCode::forbidden, "a daily expedition's replays open when its day is over");
    if (!upload.has_file || upload.receipt.status != api::Status::verified)
        throw api::Error(api::ErrorCode::not_found, "the server keeps no verified file for this game");
}

}

Response post_game(const Call& call) {
    const std::scoped_lock one_in_memory(
        call.body.size() > limits::small_body_bytes ? call.site.large_upload : call.site.small_upload);
    const std::string text = io::as_utf8(call.body.contents());
    const formats::GameOutline outline = outline_within_limits(text);
    const Upload upload = call.site.database.write(
        [&](Connection& store) { return add_upload(store, call.player(), text, outline, call.now); });
    if (upload.receipt.status == api::Status::waiting)
        call.site.checks.add(upload.number, upload.player, outline.ticks, text.size());
    return json_response(json_of(upload.receipt), accepted);
}

Response get_games(const Call& call) {
    const std::scoped_lock one_in_memory(call.site.listing);
    return json_response(
        json_of(call.site.database.read([&](Connection& store) { return games_of(store, call.player()); })));
}

Response get_game(const Call& call) {
    return json_response(json_of(
        call.site.database.read([&](Connection& store) { return named_upload(store, call).receipt; })));
}

Response get_game_file(const Call& call) {
    return call.site.database.read([&](Connection& store) {
        const Upload upload = named_upload(store, call);
        require_access(upload, call);
        Response response{
            .content_type = "application/json",
            .download_name = fmt::format("{}-{}.json", name_of(upload.kind), upload.receipt.id.digits)};
        read_file(store, upload.number, [&](std::string_view piece) { response.file.append(piece); });
        return response;
    });
}

Response delete_game(const Call& call) {
    return json_response(json_of(call.site.database.write([&](Connection& store) {
        const Upload upload = named_upload(store, call);
        require_owner(upload, call, "a game is removed only by its owner");
        remove_upload(store, upload.number);
        api::Receipt receipt = named_upload(store, call).receipt;
        drop_unneeded_files(store, upload.player);
        return receipt;
    })));
}

Response get_scores(const Call& call) {
    const replay::LeaderboardKey leaderboard = api::leaderboard_in(call.request.query);
    const api::Paging paging = api::paging_in(call.request.query);
    return json_response(json_of(call.site.database.read(
        [&](Connection& store) { return rows_of(store, leaderboard, paging, call.now); })));
}

}
