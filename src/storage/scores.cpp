#include "voxel_tanks/storage/scores.hpp"

#include "json.hpp"
#include "rescue.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::storage {
namespace {

constexpr Format scores_format{"voxel-tanks-scores", 1};
constexpr Score highest_score = 9'000'000'000'000'000;
constexpr int highest_stage = 1'000'000;

ScoreRow score_row_in(const Field& row) {
    const Mode mode = row["mode"].name<Mode>();
    return {.game = GameId{row["game"].decimal_text()},
            .table = {mode, row["difficulty"].name<Difficulty>(),
                      ranks_by_enemies(mode) ? row["enemies"].small_integer(1, battle::most_enemies) : 0},
            .name = tidy_name(row["name"].text()),
            .score = row["score"].integer(0, highest_score),
            .stage = row[stage_name(mode)].small_integer(1, highest_stage),
            .seed = row["seed"].decimal_text(),
            .date = printable(row["date"].text())};
}

Json json_of(const ScoreRow& row) {
    Json json{{"mode", name_of(row.table.mode)},
              {"difficulty", name_of(row.table.difficulty)},
              {"enemies", row.table.enemies},
              {"name", row.name},
              {"score", row.score},
              {stage_name(row.table.mode), row.stage},
              {"date", row.date},
              {"seed", std::to_string(row.seed)},
              {"game", std::to_string(static_cast<std::uint64_t>(row.game))}};
    if (!ranks_by_enemies(row.table.mode)) json.erase("enemies");
    return json;
}

}

Rescued<HighScores> parse_scores(std::string_view text) {
    const Json document = parse_document(text, scores_format);
    Rescued<HighScores> rescued;
    for (const Field& row : Field(document)["rows"].items())
        noting_damage(rescued.damage, [&] { rescued.value.enter(score_row_in(row)); });
    return rescued;
}

std::string scores_text(const HighScores& scores) {
    Json document = new_document(scores_format);
    Json& rows = document["rows"] = Json::array();
    for (const ScoreRow& row : scores.rows()) rows.push_back(json_of(row));
    return pretty(document);
}

std::string scores_report(const HighScores& scores) {
    Json rows = Json::array();
    for (const ScoreRow& row : scores.rows()) rows.emplace_back(json_of(row))["verified"] = false;
    return pretty(rows);
}

}
