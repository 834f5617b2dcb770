#pragma once

#include "score_table.hpp"
#include "voxel_tanks/online/session.hpp"
#include "voxel_tanks/screens/common/lifetime.hpp"

namespace vt::screens {

class ServerTable {
public:
    explicit ServerTable(Context& context) : context_(context) {}

    void show(const replay::LeaderboardKey& leaderboard);
    void choose(int index);
    ScoreTable table() const;
    const api::TableRow* chosen_row() const {
        return chosen_ < std::ssize(rows_) ? &rows_[chosen_] : nullptr;
    }

private:
    void fetch_next_page();
    void take(const online::Outcome<std::vector<api::TableRow>>& outcome);
    int first_shown() const;

    Context& context_;
    replay::LeaderboardKey leaderboard_;
    std::vector<api::TableRow> rows_;
    int chosen_ = 0;
    bool is_fetching_ = false;
    bool has_more_ = false;
    std::optional<online::Failure> failure_;
    Lifetime request_;
};

}
