#include "voxel_tanks/api/table_query.hpp"

#include <fmt/format.h>

#include "voxel_tanks/api/messages.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::api {
namespace {

constexpr int last_page = 1'000;

template <class Parse>
auto parameter_in(const Query& query, std::string_view key, std::string_view expected, Parse parse) {
    const auto found = query.find(key);
    if (found == query.end() || found->second.empty()) return decltype(parse("")){};
    if (const auto value = parse(found->second)) return value;
    throw BadInput(fmt::format("{} should be {}, not '{}'", key, expected, formats::excerpt(found->second)));
}

int count_in(const Query& query, std::string_view key, int most, int usual) {
    const auto within_range = [most](std::string_view text) {
        const auto number = whole_number_in<int>(text);
        return number >= 1 && number <= most ? number : std::nullopt;
    };
    return parameter_in(query, key, fmt::format("a whole number from 1 to {}", most), within_range)
        .value_or(usual);
}

template <NamedEnum Enum>
Enum choice_in(const Query& query, std::string_view key, Enum usual) {
    return parameter_in(query, key, "one of " + choices<Enum>(), named<Enum>).value_or(usual);
}

}

std::string query_of(const replay::LeaderboardKey& leaderboard) {
    std::string query =
        fmt::format("mode={}&edition={}", name_of(leaderboard.mode), edition_number(leaderboard.edition));
    if (!has_towers(leaderboard.mode)) query += fmt::format("&players={}", leaderboard.players);
    if (leaderboard.mode == Mode::campaign)
        query += fmt::format("&mission={:02}", number_of(leaderboard.mission));
    else if (leaderboard.mode == Mode::expedition)
        query += fmt::format("&tier={}", number_of(leaderboard.tier));
    else
        query += fmt::format("&difficulty={}", name_of(leaderboard.difficulty));
    if (replay::ranks_by_enemies(leaderboard.mode))
        query += fmt::format("&enemies={:02}", leaderboard.enemies);
    if (leaderboard.day) query += "&day=" + text_of(*leaderboard.day);
    return query;
}

replay::LeaderboardKey leaderboard_in(const Query& query) {
    replay::LeaderboardKey key{choice_in(query, "mode", Mode::battle),
                               choice_in(query, "difficulty", Difficulty::normal)};
    key.edition =
        Edition{count_in(query, "edition", edition_number(key.edition), edition_number(key.edition))};
    if (!has_towers(key.mode)) key.players = count_in(query, "players", battle::most_players, 1);
    if (replay::ranks_by_enemies(key.mode))
        key.enemies =
            count_in(query, "enemies", battle::most_enemies, battle::rules_for(key.difficulty).usual_enemies);
    if (key.mode == Mode::campaign)
        key.mission = battle::MissionNumber{count_in(query, "mission", battle::mission_count, 1)};
    if (key.mode == Mode::expedition) {
        key.tier = battle::Tier{count_in(query, "tier", number_of(battle::last_tier), 1)};
        key.day = parameter_in(query, "day", "a date, written as YYYY-MM-DD", day_in);
    }
    return key;
}

Paging paging_in(const Query& query, Paging usual) {
    return {count_in(query, "page", last_page, usual.page),
            count_in(query, "limit", most_rows_per_page, usual.limit)};
}

}
