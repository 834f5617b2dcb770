#include "voxel_tanks/formats/score_format.hpp"

#include "voxel_tanks/formats/recovery.hpp"
#include "voxel_tanks/formats/score_rows.hpp"
#include "voxel_tanks/replay/schema/schema.hpp"

namespace vt::formats {
namespace {

constexpr int version_with_players_and_editions = 2;
constexpr Format scores_format{"voxel-tanks-scores", version_with_players_and_editions};
constexpr int highest_listed_stage = 1'000'000;
constexpr std::size_t room_for_a_row = 1'024;

replay::LeaderboardKey leaderboard_in(const JsonNode& row) {
    replay::LeaderboardKey leaderboard{
        .mode = row["mode"].name<Mode>(), .difficulty = row["difficulty"].name<Difficulty>(), .edition = 1};
    if (const auto edition = row.optional("edition"))
        leaderboard.edition = edition->small_integer(1, std::numeric_limits<int>::max());
    if (!replay::ranks_by_enemies(leaderboard.mode)) return leaderboard;
    leaderboard.enemies = row["enemies"].small_integer(1, battle::most_enemies);
    if (const auto players = row.optional("players"))
        leaderboard.players = players->small_integer(1, battle::most_players);
    return leaderboard;
}

replay::ScoreRow score_row_in(const JsonNode& row) {
    replay::ScoreRow read{.game = replay::GameId{row["game"].decimal_text()},
                          .leaderboard = leaderboard_in(row)};
    read.name = replay::sanitized_name(row["name"].text());
    read.score = row["score"].integer(0, replay::amount.most);
    read.stage = row[stage_name(read.leaderboard.mode)].small_integer(1, highest_listed_stage);
    read.seed = row["seed"].decimal_text();
    read.date = replay::sanitized_date(row["date"].text());
    return read;
}

Recovered<replay::HighScores> rows_in(const Json& document) {
    version_of(document, scores_format);
    Recovered<replay::HighScores> recovered;
    for (const JsonNode& row : JsonNode(document)["rows"].items())
        noting_damage(recovered.damage, [&] { recovered.value.enter(score_row_in(row)); });
    return recovered;
}

replay::HighScores rows_found_anywhere_in(std::string_view text) {
    replay::HighScores found;
    std::optional<std::string> expected_damage;
    for (auto start = text.find('{'); start != std::string_view::npos; start = text.find('{', start + 1)) {
        const std::string_view candidate = text.substr(start, room_for_a_row);
        if (candidate.find("\"score\"") == std::string_view::npos) continue;
        const Json row = parse_json_as_far_as_it_goes(candidate.substr(0, candidate.rfind('}') + 1)).value;
        if (row.contains("score"))
            noting_damage(expected_damage, [&] { found.enter(score_row_in(JsonNode(row))); });
    }
    return found;
}

}

Json json_of(const replay::ScoreRow& row) {
    Json json{{"mode", name_of(row.leaderboard.mode)},
              {"difficulty", name_of(row.leaderboard.difficulty)},
              {"enemies", row.leaderboard.enemies},
              {"players", row.leaderboard.players},
              {"edition", row.leaderboard.edition},
              {"name", row.name},
              {"score", row.score},
              {stage_name(row.leaderboard.mode), row.stage},
              {"date", row.date},
              {"seed", std::to_string(row.seed)},
              {"game", std::to_string(static_cast<std::uint64_t>(row.game))}};
    if (!replay::ranks_by_enemies(row.leaderboard.mode))
        for (const char* key : {"enemies", "players"}) json.erase(key);
    return json;
}

Recovered<replay::HighScores> parse_scores(std::string_view text) {
    const Recovered<Json> document = parse_json_as_far_as_it_goes(text);
    std::optional<std::string> damage = document.damage;
    try {
        Recovered<replay::HighScores> recovered = rows_in(document.value);
        if (!damage) return recovered;
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput& problem) {
        if (!damage) damage = problem.what();
    }
    return {rows_found_anywhere_in(text), damage};
}

std::string scores_text(const replay::HighScores& scores) {
    Json document = new_document(scores_format);
    Json& rows = document["rows"] = Json::array();
    for (const replay::ScoreRow& row : scores.rows()) rows.push_back(json_of(row));
    return pretty(document);
}

}
