#include "voxel_tanks/online/sync_state.hpp"

#include <fmt/format.h>

#include "voxel_tanks/formats/json.hpp"

namespace vt::online {
namespace {

using formats::Json;

constexpr std::string_view sync_state_file = "server/sync.json";
constexpr formats::Format sync_state_format{"voxel-tanks-sync"};
constexpr std::size_t largest_sync_state = 16 * io::megabytes;

std::string owner_of(const Account& account) {
    return fmt::format("{} {}", static_cast<std::int64_t>(account.membership.player),
                       account.membership.name);
}

Json json_of_copy(const ServerCopy& copy) {
    Json json{{"local", formats::json_of(copy.local)},
              {"remote", formats::json_of(copy.remote)},
              {"state", name_of(copy.state)},
              {"ticks", copy.ticks.count()},
              {"damaged_copies", copy.damaged_copies}};
    if (copy.id) json["id"] = copy.id->digits;
    return json;
}

ServerCopy copy_in(const formats::JsonNode& field) {
    ServerCopy copy{formats::game_version_in(field["local"]),
                    formats::game_version_in(field["remote"]),
                    std::nullopt,
                    field["state"].name<CopyState>(),
                    Ticks{field["ticks"].small_integer(0, replay::longest_game.count())},
                    field["damaged_copies"].small_integer(0, std::numeric_limits<int>::max())};
    if (const auto id = field.optional("id")) copy.id = api::upload_id_in(*id);
    return copy;
}

}

std::optional<SyncState> parse_sync_state(std::string_view text, const Account& account) {
    Json document = formats::parse_json(text);
    formats::migrate(document, sync_state_format);
    const formats::JsonNode root(document);
    if (root["owner"].text() != owner_of(account)) return std::nullopt;
    SyncState state;
    for (const formats::JsonNode& copy : root["copies"].items()) state.copies.push_back(copy_in(copy));
    return state;
}

std::optional<SyncState> load_sync_state(profile::DataFolder& folder, const Account& account) {
    const io::FolderLock lock = folder.lock_for_reading();
    auto loaded = folder.load(sync_state_file, [&](const io::Path& file) {
        return parse_sync_state(io::read_text(file, largest_sync_state), account);
    });
    if (folder.is_protected(sync_state_file))
        throw Failure(Problem::storage,
                      fmt::format("{} cannot be read", io::display_name(folder.path_to(sync_state_file))));
    return loaded ? std::move(*loaded) : std::nullopt;
}

void store_sync_state(profile::DataFolder& folder, const Account& account, const SyncState& state) {
    Json document = formats::new_document(sync_state_format);
    document["owner"] = owner_of(account);

    document["copies"] = Json::array();
    for (const ServerCopy& copy : state.copies) document["copies"].push_back(json_of_copy(copy));
    const std::string text = formats::pretty_at_top_level(document);
    const io::FolderLock lock = folder.lock_for_writing();
    if (!folder.store(sync_state_file, text))
        throw Failure(Problem::storage,
                      fmt::format("{} cannot be saved", io::display_name(folder.path_to(sync_state_file))));
}

void remove_sync_state(profile::DataFolder& folder) {
    folder.remove(sync_state_file);
}

}
