#include "voxel_tanks/server/store/players.hpp"

#include <fmt/format.h>

#include "../secrets.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/server/limits.hpp"

namespace vt::server {
namespace {

std::string valid_name(std::string_view wanted) {
    std::string name = replay::sanitized_name(wanted);
    if (name != trimmed(wanted) || folded(name).empty())
        throw api::Error(
            api::ErrorCode::bad_name,
            fmt::format("a name has 1 to {} characters, vowel signs included, and no control characters",
                        replay::longest_name));
    return name;
}

api::Membership add_device(Connection& store, PlayerId player) {
    const std::string token = new_token();
    store.run("INSERT INTO tokens VALUES (?, ?)", digest_of(token), player);
    store.run(
        "DELETE FROM tokens WHERE rowid IN (SELECT rowid FROM tokens WHERE player = ? ORDER BY rowid DESC "
        "LIMIT -1 OFFSET ?)",
        player, limits::devices);
    Statement found = store.query("SELECT name FROM players WHERE number = ?", player);
    found.next();
    return {player, found.text(0), token};
}

std::string digest_of_code(std::string_view typed) {
    std::string code = folded(typed);
    std::erase(code, '-');
    return digest_of(code);
}

}

api::Membership add_player(Connection& store, std::string_view wanted_name, Time now) {
    const std::string name = valid_name(wanted_name);
    if (player_named(store, name))
        throw api::Error(api::ErrorCode::name_taken,
                         fmt::format("the name '{}' is taken on this server", name));
    store.run("INSERT INTO players (name, folded_name, salt, joined) VALUES (?, ?, ?, ?)", name, folded(name),
              new_token(), now.time_since_epoch().count());
    return add_device(store, PlayerId{store.last_row()});
}

std::optional<PlayerId> player_with_token(Connection& store, std::string_view token) {
    return store.number<PlayerId>("SELECT player FROM tokens WHERE digest = ?", digest_of(token));
}

std::optional<PlayerId> player_named(Connection& store, std::string_view name) {
    return store.number<PlayerId>("SELECT number FROM players WHERE folded_name = ?", folded(name));
}

std::string issue_link_code(Connection& store, PlayerId player, Time now) {
    std::string code = new_link_code();
    store.run("REPLACE INTO link_codes VALUES (?, ?, ?)", player, digest_of_code(code),
              (now + api::link_code_lifetime).time_since_epoch().count());
    return code;
}

std::optional<api::Membership> redeem_link_code(Connection& store, std::string_view typed, Time now) {
    const auto player =
        store.number<PlayerId>("SELECT player FROM link_codes WHERE digest = ? AND expires > ?",
                               digest_of_code(typed), now.time_since_epoch().count());
    if (!player) return std::nullopt;
    store.run("DELETE FROM link_codes WHERE player = ?", *player);
    return add_device(store, *player);
}

void revoke_token(Connection& store, std::string_view token) {
    store.run("DELETE FROM tokens WHERE digest = ?", digest_of(token));
}

void erase_player(Connection& store, PlayerId player) {
    store.run("DELETE FROM players WHERE number = ?", player);
}

}
