#include "page.hpp"

#include <fmt/format.h>

#include "markup.hpp"
#include "voxel_tanks/server/store/leaderboards.hpp"

namespace vt::server {
namespace {

constexpr int newest_records_shown = 6;
constexpr api::Paging tables_per_page{.limit = 100};
constexpr api::Paging rows_per_page{.limit = 50};
constexpr std::array modes_in_order{Mode::campaign, Mode::expedition, Mode::siege, Mode::battle,
                                    Mode::defense};

std::string page_links(const std::string& address, api::Paging paging, std::size_t shown,
                       const std::string& between = "") {
    const auto link = [&](int step, std::string_view text) {
        return link_to(fmt::format("{}limit={}&page={}", address, paging.limit, paging.page + step), text);
    };
    return fmt::format("<nav>{}{}{}</nav>\n", paging.page > 1 ? link(-1, "Previous") : "", between,
                       std::cmp_equal(shown, paging.limit) ? link(1, "Next") : "");
}

std::string latest_news(Connection& store, Time now) {
    const Day today = day_at(now);
    return card("news", "Newest records",
                score_list(newest_records(store, newest_records_shown, now), RowLabel::mode_and_setup,
                           "No one has sent a game yet.")) +
           card("daily", "Today's expedition",
                score_list(leaders_of_day(store, today, now), RowLabel::setup,
                           fmt::format("No one has set out on {} yet.", text_of(today))));
}

std::string tables_by_mode(const std::vector<api::TableRow>& table_leaders) {
    std::string cards;
    for (const Mode mode : modes_in_order) {
        std::vector<api::TableRow> of_mode;
        std::ranges::copy_if(table_leaders, std::back_inserter(of_mode),
                             [mode](const api::TableRow& row) { return row.score.leaderboard.mode == mode; });
        if (!of_mode.empty())
            cards += card(name_of(mode), title_of(mode), score_list(of_mode, RowLabel::setup, ""));
    }
    return cards.empty()
               ? ""
               : "<h2>Every table and its leader</h2>\n<div class=\"cards\">\n" + cards + "</div>\n";
}

}

std::string front_page(Connection& store, const api::Query& query, Time now) {
    const api::Paging paging = api::paging_in(query, tables_per_page);
    const std::vector<api::TableRow> table_leaders = leaders(store, paging, now);
    const std::string news =
        paging.page == 1 ? "<div class=\"cards\">\n" + latest_news(store, now) + "</div>\n" : "";
    return document("High scores",
                    news + tables_by_mode(table_leaders) + page_links("?", paging, table_leaders.size()));
}

std::string table_page(Connection& store, const api::Query& query, Time now) {
    const replay::LeaderboardKey leaderboard = api::leaderboard_in(query);
    const api::Paging paging = api::paging_in(query, rows_per_page);
    const std::vector<api::TableRow> rows = rows_of(store, leaderboard, paging, now);
    const std::string title = fmt::format("{} · {}", title_of(leaderboard.mode), setup_of(leaderboard));
    return document(title, card(name_of(leaderboard.mode), title,
                                score_list(rows, RowLabel::rank, "No scores here yet.")) +
                               page_links(fmt::format("?{}&", api::query_of(leaderboard)), paging,
                                          rows.size(), link_to("./", "Every table")));
}

}
