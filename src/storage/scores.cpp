#include "voxel_tanks/storage/scores.hpp"

#include "rescue.hpp"
#include "score_rows.hpp"
#include "voxel_tanks/replay/members.hpp"

namespace vt::storage {
namespace {

constexpr int version_with_players_and_editions = 2;
constexpr Format scores_format{"voxel-tanks-scores", version_with_players_and_editions};
constexpr int highest_listed_stage = 1'000'000;
constexpr std::size_t room_for_a_row = 1'024;

Table table_in(const Field& row) {
    Table table{
        .mode = row["mode"].name<Mode>(), .difficulty = row["difficulty"].name<Difficulty>(), .edition = 1};
    if (const auto edition = row.optional("edition"))
        table.edition = edition->small_integer(1, std::numeric_limits<int>::max());
    if (!ranks_by_enemies(table.mode)) return table;
    table.enemies = row["enemies"].small_integer(1, battle::most_enemies);
    if (const auto players = row.optional("players"))
        table.players = players->small_integer(1, battle::most_players);
    return table;
}

ScoreRow score_row_in(const Field& row) {
    ScoreRow read{.game = GameId{row["game"].decimal_text()}, .table = table_in(row)};
    read.name = tidy_name(row["name"].text());
    read.score = row["score"].integer(0, replay::amount.most);
    read.stage = row[stage_name(read.table.mode)].small_integer(1, highest_listed_stage);
    read.seed = row["seed"].decimal_text();
    read.date = tidy_date(row["date"].text());
    return read;
}

Rescued<HighScores> rows_in(const Json& document) {
    version_of(document, scores_format);
    Rescued<HighScores> rescued;
    for (const Field& row : Field(document)["rows"].items())
        noting_damage(rescued.damage, [&] { rescued.value.enter(score_row_in(row)); });
    return rescued;
}

HighScores rows_found_anywhere_in(std::string_view text) {
    HighScores found;
    std::optional<std::string> expected_damage;
    for (auto start = text.find('{'); start != std::string_view::npos; start = text.find('{', start + 1)) {
        const std::string_view candidate = text.substr(start, room_for_a_row);
        if (candidate.find("\"score\"") == std::string_view::npos) continue;
        const Json row = parse_json_as_far_as_it_goes(candidate.substr(0, candidate.rfind('}') + 1)).value;
        if (row.contains("score"))
            noting_damage(expected_damage, [&] { found.enter(score_row_in(Field(row))); });
    }
    return found;
}

}

Json json_of(const ScoreRow& row) {
    Json json{{"mode", name_of(row.table.mode)},
              {"difficulty", name_of(row.table.difficulty)},
              {"enemies", row.table.enemies},
              {"players", row.table.players},
              {"edition", row.table.edition},
              {"name", row.name},
              {"score", row.score},
              {stage_name(row.table.mode), row.stage},
              {"date", row.date},
              {"seed", std::to_string(row.seed)},
              {"game", std::to_string(static_cast<std::uint64_t>(row.game))}};
    if (!ranks_by_enemies(row.table.mode))
        for (const char* key : {"enemies", "players"}) json.erase(key);
    return json;
}

Rescued<HighScores> parse_scores(std::string_view text) {
    const Rescued<Json> document = parse_json_as_far_as_it_goes(text);
    std::optional<std::string> damage = document.damage;
    try {
        Rescued<HighScores> rescued = rows_in(document.value);
        if (!damage) return rescued;
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput& problem) {
        if (!damage) damage = problem.what();
    }
    return {rows_found_anywhere_in(text), damage};
}

std::string scores_text(const HighScores& scores) {
    Json document = new_document(scores_format);
    Json& rows = document["rows"] = Json::array();
    for (const ScoreRow& row : scores.rows()) rows.push_back(json_of(row));
    return pretty(document);
}

}
