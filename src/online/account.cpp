#include "voxel_tanks/online/account.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/case_folding.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/online/sync.hpp"
#include "voxel_tanks/online/sync_state.hpp"
#include "voxel_tanks/profile/games/sync_folder.hpp"

namespace vt::online {
namespace {

constexpr std::string_view account_folder = "server";
constexpr std::string_view account_file = "server/account.json";
constexpr formats::Format account_format{"voxel-tanks-account"};

std::string account_text(const Account& account) {
    formats::Json document = formats::new_document(account_format);
    document["server"] = account.address.url();
    document.update(json_of(account.membership));
    return formats::pretty(document);
}

void restrict_to(std::filesystem::perms allowed, const io::Path& path) {
    std::error_code error;
    std::filesystem::permissions(path, allowed, error);
    if (error)
        throw Failure(Problem::storage,
                      fmt::format("{} cannot be made private: {}", io::display_name(path), error.message()));
}

void make_private_folder(profile::DataFolder& folder) {
    if (!folder.path()) throw Failure(Problem::storage, "there is no home folder; name one with --data-dir");
    if (folder.holds(account_file))
        throw Failure(Problem::storage, fmt::format("{} is in use: leave that server first",
                                                    io::display_name(folder.path_to(account_file))));
    std::error_code reported_below;
    std::filesystem::create_directories(folder.path_to(account_folder), reported_below);
    restrict_to(std::filesystem::perms::owner_all, folder.path_to(account_folder));
}

bool is_under_another_name(const profile::LocalGame& game, const JoinRequest& request,
                           const Account& account) {
    const std::string name = folded(game.summary.metadata.name);
    const bool can_be_imported =
        game.version.kind == formats::GameKind::replay && game.summary.leaderboard.mode != Mode::campaign;
    return can_be_imported && !name.empty() && name != folded(request.name_in_settings) &&
           name != folded(account.membership.name);
}

void start_sync_state(profile::DataFolder& folder, const JoinRequest& request, const Account& account) {
    if (load_sync_state(folder, account)) return;
    SyncState state;
    profile::SyncFolder games(folder);
    for (const profile::LocalGame& game : games.own_games_oldest_first())
        if (is_under_another_name(game, request, account) && games.is_from_version_1(game))
            state.copies.push_back({game.version, game.version, std::nullopt, CopyState::withheld});
    store_sync_state(folder, account, state);
}

void revoke_if_reachable(const Account& account, const Timeouts& timeouts) {
    try {
        account.connect(timeouts).revoke_token();
    } catch (const Failure&) {
        return;
    }
}

}

Account parse_account(std::string_view text) {
    formats::Json document = formats::parse_json(text);
    formats::migrate(document, account_format);
    const formats::JsonNode root(document);
    if (!is_address(root["server"].text())) root["server"].refuse("an address");
    return {Address(root["server"].text()), api::membership_in(root)};
}

std::optional<Account> load_account(profile::DataFolder& folder) {
    return folder.load(account_file, [](const io::Path& file) {
        return parse_account(io::read_text(file, profile::largest_profile_file));
    });
}

Account join(profile::DataFolder& folder, const JoinRequest& request, const Timeouts& timeouts) {
    const Address address(request.address);
    make_private_folder(folder);
    RemoteServer server(address, "", timeouts);
    Account account{address,
                    request.code ? server.redeem(*request.code) : server.join(request.name, request.invite)};
    start_sync_state(folder, request, account);
    if (!folder.store(account_file, account_text(account)))
        throw Failure(Problem::storage,
                      fmt::format("{} cannot be saved", io::display_name(folder.path_to(account_file))));
    restrict_to(std::filesystem::perms::owner_read | std::filesystem::perms::owner_write,
                folder.path_to(account_file));
    return account;
}

void leave(profile::DataFolder& folder, const Account& account, Erasure erasure, const Timeouts& timeouts) {
    if (erasure == Erasure::erase_player) {
        account.connect(timeouts).erase_player();
        remove_sync_state(folder);
    } else {
        send_briefly(folder, account);
        revoke_if_reachable(account, timeouts);
    }
    if (!folder.remove(account_file))
        throw Failure(Problem::storage,
                      fmt::format("{} cannot be removed", io::display_name(folder.path_to(account_file))));
}

}
