#include "markup.hpp"

#include <fmt/format.h>

#include "voxel_tanks/api/table_query.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/replay/campaign_progress.hpp"

namespace vt::server {
namespace {

std::string capitalised(std::string_view word) {
    return static_cast<char>(std::toupper(word.front())) + std::string(word.substr(1));
}

std::string progress_of(const replay::ScoreRow& score) {
    if (score.leaderboard.mode != Mode::campaign)
        return fmt::format("{} {}{}", capitalised(stage_name(score.leaderboard.mode)), score.stage,
                           score.run.victory ? " · Won" : "");
    std::string stars;
    for (int star = 0; star < battle::most_stars; ++star) stars += star < stars_of(score) ? "★" : "☆";
    return stars;
}

std::string label_of(const api::TableRow& row, RowLabel label) {
    const replay::LeaderboardKey& leaderboard = row.score.leaderboard;
    if (label == RowLabel::rank) return escaped(row.score.date);
    const std::string mode =
        label == RowLabel::mode_and_setup ? fmt::format("{} · ", title_of(leaderboard.mode)) : "";
    return link_to("?" + api::query_of(leaderboard), mode + setup_of(leaderboard));
}

std::string replay_link(const api::TableRow& row) {
    if (!row.has_replay)
        return R"(<span class="replay" title="The replay opens when the day is over">Later</span>)";
    return fmt::format(R"(<a class="replay" href="api/v1/games/{}/file">Replay</a>)", escaped(row.id.digits));
}

std::string score_item(const api::TableRow& row, RowLabel label) {
    const std::string rank =
        label == RowLabel::rank ? fmt::format(R"(<span class="rank rank-{0}">{0}</span>)", row.rank) : "";
    return fmt::format(
        R"(<li>{}<span class="who"><bdi>{}</bdi><small>{}</small></span><span class="result"><b>{}</b><small>{}</small></span>{}</li>)",
        rank, escaped(row.score.name), label_of(row, label), with_commas(row.score.score),
        progress_of(row.score), replay_link(row));
}

}

std::string escaped(std::string_view text) {
    constexpr std::string_view special = "&<>\"'";
    std::string markup;
    for (const char letter : text)
        markup += special.find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                 : fmt::format("&#{};", int{letter});
    return markup;
}

std::string_view title_of(Mode mode) {
    return one_for_each<Mode>("Tank Battle", "Tower Defense", "Campaign", "Expedition",
                              "Siege")[index_of(mode)];
}

std::string setup_of(const replay::LeaderboardKey& leaderboard) {
    std::string setup = capitalised(name_of(leaderboard.difficulty));
    if (leaderboard.mode == Mode::campaign) setup = fmt::format("Mission {}", number_of(leaderboard.mission));
    if (leaderboard.mode == Mode::expedition) setup = fmt::format("Tier {}", number_of(leaderboard.tier));
    if (replay::ranks_by_enemies(leaderboard.mode))
        setup += fmt::format(" · {} {}", leaderboard.enemies, leaderboard.enemies == 1 ? "enemy" : "enemies");
    if (leaderboard.day) setup += " · " + text_of(*leaderboard.day);
    if (leaderboard.players > 1) setup += fmt::format(" · {} players", leaderboard.players);
    if (leaderboard.edition != replay::current_edition_of(leaderboard.mode))
        setup += fmt::format(" · edition {}", edition_number(leaderboard.edition));
    return setup;
}

std::string link_to(std::string_view address, std::string_view text) {
    return fmt::format(R"(<a href="{}">{}</a>)", escaped(address), escaped(text));
}

std::string score_list(std::span<const api::TableRow> rows, RowLabel label, std::string_view when_empty) {
    if (rows.empty()) return fmt::format(R"(<p class="empty">{}</p>)", escaped(when_empty));
    std::string items;
    for (const api::TableRow& row : rows) items += score_item(row, label) + '\n';
    return "<ol>\n" + items + "</ol>";
}

std::string card(std::string_view style, std::string_view title, std::string_view body) {
    return fmt::format("<section class=\"{}\"><h2>{}</h2>\n{}</section>\n", style, escaped(title), body);
}

std::string document(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{} · Voxel Tanks</title>
<link rel="stylesheet" href="style.css">
<link rel="icon" href="icon.png">
<header><a href="./"><img src="icon.png" alt="" width="128" height="128"><h1>Voxel <span>Tanks</span></h1></a></header>
<main>
{}</main>
<footer>The server has played every one of these games through. That proves the score, but not that a person played.
To watch a replay, download it and drop it on the game's window. To join, open Settings, then Server.</footer>
</html>
)",
                       escaped(title), body);
}

}
