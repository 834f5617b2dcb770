#include "voxel_tanks/formats/score_format.hpp"

#include "voxel_tanks/core/utf8.hpp"
#include "voxel_tanks/formats/codec.hpp"
#include "voxel_tanks/formats/migrations.hpp"
#include "voxel_tanks/formats/recovery.hpp"
#include "voxel_tanks/formats/schema/expedition.hpp"
#include "voxel_tanks/formats/schema/schema.hpp"
#include "voxel_tanks/formats/score_rows.hpp"
#include "voxel_tanks/replay/campaign_progress.hpp"

namespace vt::formats {
namespace {

constexpr int highest_listed_stage = 1'000'000;
constexpr std::size_t room_for_a_row = 1'024;

Day day_of_row(const JsonNode& field) {
    if (const std::optional<Day> day = day_in(field.text())) return *day;
    throw BadInput(fmt::format("{} should be a date, written as YYYY-MM-DD", field.path()));
}

void add_expedition(Json& json, const replay::ScoreRow& row) {
    json["tier"] = number_of(row.leaderboard.tier);
    if (row.leaderboard.day) json["day"] = text_of(*row.leaderboard.day);
    json["victory"] = row.run.victory;
    encode(JsonWriter(json["upgrades"]), row.run.upgrades);
}

replay::LeaderboardKey leaderboard_in(const JsonNode& row) {
    replay::LeaderboardKey leaderboard{
        .mode = row["mode"].name<Mode>(),
        .difficulty = row["difficulty"].name<Difficulty>(),
        .edition = Edition{row["edition"].small_integer(1, std::numeric_limits<int>::max())}};
    if (replay::ranks_by_enemies(leaderboard.mode))
        leaderboard.enemies = row["enemies"].small_integer(1, battle::most_enemies);
    if (leaderboard.mode == Mode::campaign)
        leaderboard.mission = battle::MissionNumber{row["mission"].small_integer(1, battle::mission_count)};
    if (leaderboard.mode == Mode::expedition) {
        decode(row["tier"], leaderboard.tier, tier_number);
        if (row.optional("day")) leaderboard.day = day_of_row(row["day"]);
    }
    if (!has_towers(leaderboard.mode))
        leaderboard.players = row["players"].small_integer(1, battle::most_players);
    return leaderboard;
}

Recovered<replay::HighScores> rows_in(Json& document) {
    migrate(document, scores_format);
    Recovered<replay::HighScores> recovered;
    for (const JsonNode& row : JsonNode(document)["rows"].items())
        noting_damage(recovered.damage, [&] { recovered.value.enter(score_row_in(row)); });
    return recovered;
}

replay::ScoreRow rescued_row(std::string_view candidate, int version) {
    Json document;
    document["rows"].push_back(
        parse_json_as_far_as_it_goes(candidate.substr(0, candidate.rfind('}') + 1)).value);
    migrate_from(version, document, scores_format);
    return score_row_in(JsonNode(document["rows"].front()));
}

bool names_a_score(std::string_view text) {
    return text.find("\"score\"") != std::string_view::npos;
}

bool is_row_without_bad_bytes(std::string_view candidate) {
    const std::string_view row = candidate.substr(0, candidate.find_first_of("{}", 1));
    return names_a_score(row) && find_bad_byte(row) == std::string_view::npos;
}

bool is_cut_short(std::string_view text) {
    return text.find('}', text.rfind(']')) == std::string_view::npos;
}

struct Rescue {
    replay::HighScores scores;
    bool has_other_damage = false;
};

Rescue rows_found_anywhere_in(std::string_view text) {
    const int version = version_of_damaged(text, scores_format);
    Rescue rescue;
    for (auto start = text.find('{'); start != std::string_view::npos; start = text.find('{', start + 1)) {
        const std::string_view candidate = text.substr(start, room_for_a_row);
        if (!names_a_score(candidate)) continue;
        std::optional<std::string> damage;
        noting_damage(damage, [&] { rescue.scores.enter(rescued_row(candidate, version)); });
        if (damage && is_row_without_bad_bytes(candidate)) rescue.has_other_damage = true;
    }
    const bool is_no_score_file =
        rescue.scores.rows().empty() && text.find(scores_format.name) == std::string_view::npos;
    if (is_cut_short(text) || is_no_score_file) rescue.has_other_damage = true;
    return rescue;
}

}

replay::ScoreRow score_row_in(const JsonNode& row) {
    replay::ScoreRow read{.game = replay::GameId{row["game"].decimal_text()},
                          .leaderboard = leaderboard_in(row)};
    read.name = replay::sanitized_name(row["name"].text());
    read.score = row["score"].integer(0, amount.most);
    read.stage = row[stage_name(read.leaderboard.mode)].small_integer(1, highest_listed_stage);
    read.seed = row["seed"].decimal_text();
    read.date = replay::sanitized_date(row["date"].text());
    if (ends_in_victory(read.leaderboard.mode)) decode(row["victory"], read.run.victory);
    if (read.leaderboard.mode == Mode::expedition)
        decode(row["upgrades"], read.run.upgrades, upgrades_of_all_players);
    return read;
}

Json json_of(const replay::ScoreRow& row) {
    Json json{{"mode", name_of(row.leaderboard.mode)},
              {"difficulty", name_of(row.leaderboard.difficulty)},
              {"enemies", row.leaderboard.enemies},
              {"players", row.leaderboard.players},
              {"edition", edition_number(row.leaderboard.edition)},
              {"name", row.name},
              {"score", row.score},
              {stage_name(row.leaderboard.mode), row.stage},
              {"date", row.date},
              {"seed", std::to_string(row.seed)},
              {"game", std::to_string(static_cast<std::uint64_t>(row.game))}};
    if (!replay::ranks_by_enemies(row.leaderboard.mode)) json.erase("enemies");
    if (has_towers(row.leaderboard.mode)) json.erase("players");
    if (row.leaderboard.mode == Mode::campaign) json["stars"] = stars_of(row);
    if (row.leaderboard.mode == Mode::expedition) add_expedition(json, row);
    if (row.leaderboard.mode == Mode::siege) json["victory"] = row.run.victory;
    return json;
}

Recovered<replay::HighScores> parse_scores(std::string_view text) {
    Recovered<Json> document = parse_json_as_far_as_it_goes(text);
    std::optional<std::string> damage = document.damage;
    try {
        Recovered<replay::HighScores> recovered = rows_in(document.value);
        recovered.encoding_error = document.encoding_error;
        if (!damage && !(recovered.damage && recovered.encoding_error)) return recovered;
        if (!damage) damage = recovered.damage;
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput& problem) {
        if (!damage) damage = problem.what();
    }
    Rescue rescue = rows_found_anywhere_in(text);
    if (document.encoding_error && !rescue.has_other_damage) damage.reset();
    return {std::move(rescue.scores), damage, document.encoding_error};
}

std::string scores_text(const replay::HighScores& scores) {
    Json document = new_document(scores_format);
    Json& rows = document["rows"] = Json::array();
    for (const replay::ScoreRow& row : scores.rows()) rows.push_back(json_of(row));
    return pretty(document);
}

}
