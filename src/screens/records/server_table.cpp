#include "server_table.hpp"

#include <ranges>

#include "voxel_tanks/screens/server/failure_text.hpp"

namespace vt::screens {
namespace {

constexpr int rows_per_request = 50;
constexpr int rows_shown = replay::rows_per_leaderboard;

}

void ServerTable::show(const replay::LeaderboardKey& leaderboard) {
    leaderboard_ = leaderboard;
    rows_.clear();
    chosen_ = 0;
    fetch_next_page();
}

void ServerTable::choose(int index) {
    chosen_ = std::max(0, std::min(first_shown() + index, static_cast<int>(rows_.size()) - 1));
    if (has_more_ && !is_fetching_ && chosen_ + 2 * rows_shown > std::ssize(rows_)) fetch_next_page();
}

ScoreTable ServerTable::table() const {
    const ui::Texts& texts = context_.services.texts;
    ScoreTable shown{.leaderboard = leaderboard_,
                     .chosen = chosen_ - first_shown(),
                     .rows_above = first_shown(),
                     .has_rows_below = first_shown() + rows_shown < std::ssize(rows_),
                     .is_from_server = true};
    for (const api::TableRow& row : std::span(rows_).subspan(first_shown()) | std::views::take(rows_shown))
        shown.rows.push_back(row.score);
    if (is_fetching_) shown.instead_of_rows = texts("server.asking");
    if (failure_) shown.instead_of_rows = message_about(texts, *failure_).text;
    return shown;
}

void ServerTable::fetch_next_page() {
    is_fetching_ = true;
    failure_.reset();
    request_ = {};
    context_.online.fetch_table(leaderboard_,
                                {static_cast<int>(rows_.size()) / rows_per_request + 1, rows_per_request},
                                request_.guard([this](const auto& outcome) { take(outcome); }));
}

void ServerTable::take(const online::Outcome<std::vector<api::TableRow>>& outcome) {
    is_fetching_ = false;
    if (const auto* failure = std::get_if<online::Failure>(&outcome)) {
        failure_ = *failure;
        return;
    }
    const auto& page = std::get<std::vector<api::TableRow>>(outcome);
    has_more_ = page.size() == rows_per_request;
    rows_.insert(rows_.end(), page.begin(), page.end());
}

int ServerTable::first_shown() const {
    return chosen_ / rows_shown * rows_shown;
}

}
