#include "voxel_tanks/server/store/leaderboards.hpp"

#include <fmt/format.h>

#include "voxel_tanks/formats/score_rows.hpp"
#include "voxel_tanks/server/limits.hpp"

namespace vt::server {
namespace {

LeaderboardNumber number_for(Connection& store, const replay::LeaderboardKey& leaderboard) {
    const std::string query = api::query_of(leaderboard);
    store.run("INSERT OR IGNORE INTO leaderboards (query, day) VALUES (?, ?)", query,
              leaderboard.day.value_or(Day{}));
    return store.number<LeaderboardNumber>("SELECT number FROM leaderboards WHERE query = ?", query).value();
}

void remove_beaten_replays(Connection& store, PlayerId player, LeaderboardNumber leaderboard) {
    store.run(R"(
        WITH kept AS (
            SELECT number, score, victory FROM uploads
            WHERE player = ?1 AND bytes > 0 AND leaderboard = ?2 AND status = 'verified' AND NOT removed)
        UPDATE uploads SET removed = 1
        WHERE number IN (SELECT number FROM kept ORDER BY score DESC, number LIMIT -1 OFFSET ?3)
        AND number NOT IN (SELECT number FROM kept WHERE victory ORDER BY score DESC, number LIMIT 1))",
              player, leaderboard, std::int64_t{replay::rows_per_leaderboard});
}

std::vector<api::TableRow> table_rows(Statement found, int first_rank, Time now) {
    std::vector<api::TableRow> rows;
    for (int rank = first_rank; found.next(); ++rank) {
        const formats::Json stored = formats::Json::parse(found.text(2));
        replay::ScoreRow score = formats::score_row_in(formats::JsonNode(stored));
        score.name = found.text(1);
        const bool has_replay = are_replays_open(score.leaderboard.day, now);
        rows.push_back({rank, {found.text(0)}, std::move(score), has_replay});
    }
    return rows;
}

}

void enter_score(Connection& store, const Upload& upload, replay::ScoreRow score) {
    const std::optional<Day> daily = score.leaderboard.day;
    const bool ranks = !daily || is_in_time_for(*daily, upload.arrived);
    const std::string reason =
        ranks ? ""
              : fmt::format("a daily expedition ranks only if it arrives on its day or within {} hours after",
                            limits::daily_grace.count());
    const LeaderboardNumber leaderboard = number_for(store, score.leaderboard);
    score.name.clear();
    score.date = text_of(day_at(upload.arrived));
    store.run(
        "UPDATE uploads SET ranked = ?, reason = ?, leaderboard = ?, score = ?, victory = ?, score_row = ? "
        "WHERE number = ?",
        std::int64_t{ranks}, reason, leaderboard, score.score, std::int64_t{score.run.victory},
        formats::compact(formats::json_of(score)), upload.number);
    remove_beaten_replays(store, upload.player, leaderboard);
    update_best_score(store, upload.player, leaderboard);
}

void update_best_score(Connection& store, PlayerId player, LeaderboardNumber leaderboard) {
    store.run("DELETE FROM best_scores WHERE player = ? AND leaderboard = ?", player, leaderboard);
    store.run(R"(
        INSERT INTO best_scores SELECT number, player, leaderboard, score FROM uploads
        WHERE player = ? AND bytes > 0 AND leaderboard = ? AND ranked ORDER BY score DESC, number LIMIT 1)",
              player, leaderboard);
}

std::vector<api::TableRow> rows_of(Connection& store, const replay::LeaderboardKey& leaderboard,
                                   api::Paging paging, Time now) {
    return table_rows(store.query(R"(
        SELECT id, name, score_row FROM (
            SELECT upload, score FROM best_scores WHERE leaderboard = (SELECT number FROM leaderboards WHERE query = ?)
            ORDER BY score DESC, upload LIMIT ? OFFSET ?) AS page
        CROSS JOIN uploads ON uploads.number = upload CROSS JOIN players ON players.number = player
        ORDER BY page.score DESC, upload)",
                                  api::query_of(leaderboard), paging.limit, paging.offset()),
                      paging.offset() + 1, now);
}

std::vector<api::TableRow> newest_records(Connection& store, int count, Time now) {
    return table_rows(store.query(R"(
        SELECT id, name, score_row FROM best_scores
        CROSS JOIN uploads ON uploads.number = upload CROSS JOIN players ON players.number = uploads.player
        ORDER BY upload DESC LIMIT ?)",
                                  count),
                      1, now);
}

std::vector<api::TableRow> leaders(Connection& store, api::Paging paging, Time now) {
    return table_rows(store.query(R"(
        SELECT id, name, score_row FROM (
            SELECT day, query, (SELECT upload FROM best_scores WHERE leaderboard = leaderboards.number
                                ORDER BY score DESC, upload LIMIT 1) AS leader
            FROM leaderboards WHERE leader ORDER BY day > 0, day DESC, query LIMIT ? OFFSET ?)
        CROSS JOIN uploads ON uploads.number = leader CROSS JOIN players ON players.number = player
        ORDER BY day > 0, day DESC, query)",
                                  paging.limit, paging.offset()),
                      1, now);
}

std::vector<api::TableRow> leaders_of_day(Connection& store, Day day, Time now) {
    return table_rows(store.query(R"(
        SELECT id, name, score_row FROM leaderboards
        CROSS JOIN uploads ON uploads.number = (SELECT upload FROM best_scores WHERE leaderboard = leaderboards.number
                                                ORDER BY score DESC, upload LIMIT 1)
        CROSS JOIN players ON players.number = player
        WHERE day = ? ORDER BY query)",
                                  day),
                      1, now);
}

}
