#include "../log.hpp"
#include "../secrets.hpp"
#include "routes.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::server {
namespace {

constexpr int created = 201;

std::string text_in_body(const Call& call, std::string_view key,
                         std::optional<std::string> usual = std::nullopt) {
    const formats::Json document = formats::parse_json(call.body.contents());
    const formats::JsonNode root(document);
    return usual && !root.optional(key) ? std::move(*usual) : root[key].text();
}

void count_guess(const Call& call) {
    if (!call.site.guesses.take(call.request.address))
        throw api::Error(api::ErrorCode::too_many, "too many wrong guesses: wait a few minutes");
}

void require_invite(const Call& call) {
    if (call.site.invite.empty()) return;
    const std::string offered = text_in_body(call, "invite", "");
    if (offered.empty()) throw api::Error(api::ErrorCode::bad_invite, "this server needs an invite word");
    count_guess(call);
    if (digest_of(folded(offered)) != digest_of(folded(call.site.invite)))
        throw api::Error(api::ErrorCode::bad_invite, "the invite word is wrong");
    call.site.guesses.give_back(call.request.address);
}

}

Response post_player(const Call& call) {
    const std::string name = text_in_body(call, "name");
    require_invite(call);
    if (!call.site.joins.take(call.request.address))
        throw api::Error(api::ErrorCode::too_many,
                         "too many players have joined from this address: wait a few minutes");
    const api::Membership joined =
        call.site.database.write([&](Connection& store) { return add_player(store, name, call.now); });
    log_line(formats::compact(joined.name) + " joined");
    return json_response(json_of(joined), created);
}

Response delete_player(const Call& call) {
    call.site.database.write([&](Connection& store) { erase_player(store, call.player()); });
    return json_response({{"erased", true}});
}

Response post_link_code(const Call& call) {
    const std::string code = call.site.database.write(
        [&](Connection& store) { return issue_link_code(store, call.player(), call.now); });
    return json_response({{"code", code}, {"seconds", api::link_code_lifetime / 1s}}, created);
}

Response post_device(const Call& call) {
    const std::string code = text_in_body(call, "code");
    count_guess(call);
    const auto linked =
        call.site.database.write([&](Connection& store) { return redeem_link_code(store, code, call.now); });
    if (!linked) throw api::Error(api::ErrorCode::bad_code, "the code is wrong, used or expired");
    call.site.guesses.give_back(call.request.address);
    return json_response(json_of(*linked), created);
}

Response delete_device(const Call& call) {
    call.site.database.write([&](Connection& store) { revoke_token(store, call.caller.token); });
    return json_response({{"left", true}});
}

}
