#pragma once

#include "voxel_tanks/api/error.hpp"
#include "voxel_tanks/formats/game_version.hpp"
#include "voxel_tanks/replay/high_scores.hpp"

namespace vt::api {

inline constexpr std::size_t largest_upload = std::size_t{8} * 1024 * 1024;
inline constexpr std::size_t upload_id_digits = 32;
inline constexpr std::size_t token_digits = 64;
inline constexpr std::size_t link_code_length = 8;
inline constexpr std::size_t longest_invite = 20;
inline constexpr std::chrono::minutes link_code_lifetime{10};
inline constexpr std::size_t most_listed_games = 5'000;
inline constexpr int most_rows_per_page = 100;

enum class PlayerId : std::int64_t {};

struct UploadId {
    std::string digits;

    friend bool operator==(const UploadId&, const UploadId&) = default;
};

struct Membership {
    PlayerId player{};
    std::string name;
    std::string token;
};

enum class Status : std::uint8_t { waiting, verified, refused };

constexpr auto names_of(Status) {
    return name_list("waiting", "verified", "refused");
}

struct Receipt {
    UploadId id;
    Status status = Status::waiting;
    std::string reason;
    bool ranked = false;
    bool removed = false;
    bool may_pass_later = false;
};

struct ListedGame {
    UploadId id;
    formats::GameVersion version;
};

struct TableRow {
    int rank = 0;
    UploadId id;
    replay::ScoreRow score;
    bool has_replay = true;
};

formats::Json json_of(const Error& error);
formats::Json json_of(const Membership& membership);
formats::Json json_of(const Receipt& receipt);
formats::Json json_of(const std::vector<ListedGame>& games);
formats::Json json_of(const std::vector<TableRow>& rows);

UploadId upload_id_in(const formats::JsonNode& field);
Error error_in(const formats::JsonNode& root);
Membership membership_in(const formats::JsonNode& root);
Receipt receipt_in(const formats::JsonNode& root);
std::vector<ListedGame> listed_games_in(const formats::JsonNode& root);
std::vector<TableRow> table_rows_in(const formats::JsonNode& root);
std::string link_code_in(const formats::JsonNode& root);

}
