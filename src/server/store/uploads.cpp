#include "voxel_tanks/server/store/uploads.hpp"

#include <fmt/format.h>

#include "../secrets.hpp"
#include "voxel_tanks/server/limits.hpp"

namespace vt::server {
namespace {

using api::ErrorCode;

void require_room(Connection& store, PlayerId player, formats::GameKind kind, std::int64_t bytes) {
    Statement used = store.query(
        "SELECT count(*), total(bytes), total(status = 'waiting'), total(kind = 'save') FROM uploads WHERE "
        "player = ? AND bytes > 0",
        player);
    used.next();
    if (used.integer(2) >= limits::waiting_games)
        throw api::Error(ErrorCode::too_many, fmt::format("{} games of this player are waiting to be checked",
                                                          limits::waiting_games));
    if (kind == formats::GameKind::save && used.integer(3) >= limits::saves)
        throw api::Error(ErrorCode::over_quota,
                         fmt::format("a player may keep {} saves on this server", limits::saves));
    if (used.integer(0) >= std::int64_t{api::most_listed_games} ||
        used.integer(1) + bytes > limits::stored_bytes)
        throw api::Error(ErrorCode::over_quota,
                         fmt::format("a player may keep {} games and {} MB on this server",
                                     api::most_listed_games, limits::stored_bytes / 1024 / 1024));
}

}

api::UploadId id_for(Connection& store, PlayerId player, std::string_view text) {
    Statement owner = store.query("SELECT salt FROM players WHERE number = ?", player);
    if (!owner.next()) throw api::Error(ErrorCode::bad_token, "this player has been erased");
    return {digest_of(text, owner.text(0)).substr(0, api::upload_id_digits)};
}

std::optional<Upload> find_upload(Connection& store, const api::UploadId& id) {
    const auto number = store.number<UploadNumber>("SELECT number FROM uploads WHERE id = ?", id.digits);
    return number ? find_upload(store, *number) : std::nullopt;
}

std::optional<Upload> find_upload(Connection& store, UploadNumber number) {
    Statement row = store.query(R"(
        SELECT player, kind, id, status, reason, ranked, removed, may_pass_later, arrived, bytes, day
        FROM uploads LEFT JOIN leaderboards ON leaderboards.number = leaderboard WHERE uploads.number = ?)",
                                number);
    if (!row.next()) return std::nullopt;
    return Upload{.number = number,
                  .player = PlayerId{row.integer(0)},
                  .kind = named<formats::GameKind>(row.text(1)).value(),
                  .receipt = {{row.text(2)},
                              named<api::Status>(row.text(3)).value(),
                              row.text(4),
                              row.flag(5),
                              row.flag(6),
                              row.flag(7)},
                  .arrived = Time{std::chrono::seconds{row.integer(8)}},
                  .has_file = row.flag(9),
                  .daily = row.flag(10) ? std::optional{static_cast<Day>(row.integer(10))} : std::nullopt};
}

Upload add_upload(Connection& store, PlayerId player, std::string_view text,
                  const formats::GameOutline& outline, Time now) {
    const api::UploadId id = id_for(store, player, text);
    if (auto known = find_upload(store, id)) return std::move(*known);
    require_room(store, player, outline.kind, std::ssize(text));
    store.run("INSERT INTO uploads (id, player, kind, arrived, ticks, bytes) VALUES (?, ?, ?, ?, ?, ?)",
              id.digits, player, name_of(outline.kind), now.time_since_epoch().count(), outline.ticks,
              std::ssize(text));
    const UploadNumber number{store.last_row()};
    store.run("INSERT INTO files VALUES (?, ?)", number, Blob{text});
    return find_upload(store, number).value();
}

void read_file(Connection& store, UploadNumber upload,
               const std::function<void(std::string_view)>& take_piece) {
    store.read_blob("files", "contents", static_cast<std::int64_t>(upload), take_piece);
}

std::vector<api::ListedGame> games_of(Connection& store, PlayerId player) {
    std::vector<api::ListedGame> games;
    for (Statement row = store.query(R"(
        SELECT id, kind, game, seal FROM uploads
        WHERE player = ? AND bytes > 0 AND status = 'verified' AND NOT removed ORDER BY number)",
                                     player);
         row.next();)
        games.push_back(
            {{row.text(0)},
             {named<formats::GameKind>(row.text(1)).value(), static_cast<replay::GameId>(row.integer(2)),
              static_cast<replay::Checksum>(row.integer(3))}});
    return games;
}

void remove_upload(Connection& store, UploadNumber upload) {
    store.run("UPDATE uploads SET removed = 1 WHERE number = ?", upload);
}

void drop_unneeded_files(Connection& store, PlayerId player) {
    std::vector<UploadNumber> unneeded;
    for (Statement row = store.query(R"(
        SELECT number FROM uploads WHERE player = ? AND bytes > 0 AND status != 'waiting'
        AND (removed OR status = 'refused') AND NOT EXISTS (SELECT 1 FROM best_scores WHERE upload = number))",
                                     player);
         row.next();)
        unneeded.push_back(UploadNumber{row.integer(0)});
    for (const UploadNumber upload : unneeded) {
        store.run("DELETE FROM files WHERE upload = ?", upload);
        store.run("UPDATE uploads SET bytes = 0 WHERE number = ?", upload);
    }
    store.run(R"(
        DELETE FROM uploads WHERE number IN (
            SELECT number FROM uploads WHERE player = ? AND bytes = 0 ORDER BY number DESC LIMIT -1 OFFSET ?))",
              player, limits::remembered_verdicts);
}

}
