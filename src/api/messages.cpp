#include "voxel_tanks/api/messages.hpp"

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/score_rows.hpp"

namespace vt::api {
namespace {

using formats::Json;
using formats::JsonNode;

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view capitals_and_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::size_t longest_reason = 300;

std::string reason_in(const JsonNode& field) {
    return printable(formats::excerpt(field.text(), longest_reason));
}

}

Json json_of(const Error& error) {
    return {{"error", error.what()}, {"code", name_of(error.code())}};
}

Json json_of(const Membership& membership) {
    return {{"player", static_cast<std::int64_t>(membership.player)},
            {"name", membership.name},
            {"token", membership.token}};
}

Json json_of(const Receipt& receipt) {
    return {{"id", receipt.id.digits},    {"status", name_of(receipt.status)},
            {"reason", receipt.reason},   {"ranked", receipt.ranked},
            {"removed", receipt.removed}, {"may_pass_later", receipt.may_pass_later}};
}

Json json_of(const std::vector<ListedGame>& games) {
    Json list = Json::array();
    for (const ListedGame& game : games)
        list.emplace_back(formats::json_of(game.version))["id"] = game.id.digits;
    return list;
}

Json json_of(const std::vector<TableRow>& rows) {
    Json list = Json::array();
    for (const TableRow& row : rows) {
        Json& entry = list.emplace_back(formats::json_of(row.score));
        entry["rank"] = row.rank;
        entry["id"] = row.id.digits;
        entry["has_replay"] = row.has_replay;
    }
    return list;
}

UploadId upload_id_in(const JsonNode& field) {
    return {field.marks(upload_id_digits, hex_digits)};
}

Error error_in(const JsonNode& root) {
    return {named<ErrorCode>(root["code"].text()).value_or(ErrorCode::internal), reason_in(root["error"])};
}

Membership membership_in(const JsonNode& root) {
    return {PlayerId{root["player"].integer(1, std::numeric_limits<std::int64_t>::max())},
            replay::sanitized_name(root["name"].text()), root["token"].marks(token_digits, hex_digits)};
}

Receipt receipt_in(const JsonNode& root) {
    return {upload_id_in(root["id"]), root["status"].name<Status>(), reason_in(root["reason"]),
            root["ranked"].boolean(), root["removed"].boolean(),     root["may_pass_later"].boolean()};
}

std::vector<ListedGame> listed_games_in(const JsonNode& root) {
    std::vector<ListedGame> games;
    for (const JsonNode& game : root.items(0, most_listed_games))
        games.push_back({upload_id_in(game["id"]), formats::game_version_in(game)});
    return games;
}

std::vector<TableRow> table_rows_in(const JsonNode& root) {
    constexpr int lowest_rank = 1'000'000;
    std::vector<TableRow> rows;
    for (const JsonNode& row : root.items(0, most_rows_per_page))
        rows.push_back({row["rank"].small_integer(1, lowest_rank), upload_id_in(row["id"]),
                        formats::score_row_in(row), row["has_replay"].boolean()});
    return rows;
}

std::string link_code_in(const JsonNode& root) {
    return root["code"].marks(link_code_length, capitals_and_digits);
}

}
