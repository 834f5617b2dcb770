#pragma once

#include "voxel_tanks/api/table_query.hpp"
#include "voxel_tanks/server/store/uploads.hpp"

namespace vt::server {

enum class LeaderboardNumber : std::int64_t {};

void enter_score(Connection& store, const Upload& upload, replay::ScoreRow score);
void update_best_score(Connection& store, PlayerId player, LeaderboardNumber leaderboard);
std::vector<api::TableRow> rows_of(Connection& store, const replay::LeaderboardKey& leaderboard,
                                   api::Paging paging, Time now);
std::vector<api::TableRow> newest_records(Connection& store, int count, Time now);
std::vector<api::TableRow> leaders(Connection& store, api::Paging paging, Time now);
std::vector<api::TableRow> leaders_of_day(Connection& store, Day day, Time now);

}
