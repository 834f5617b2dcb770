#pragma once

#include <map>

#include "voxel_tanks/replay/match.hpp"

namespace vt::api {

using Query = std::map<std::string, std::string, std::less<>>;

struct Paging {
    int page = 1;
    int limit = 20;

    int offset() const { return (page - 1) * limit; }
};

std::string query_of(const replay::LeaderboardKey& leaderboard);
replay::LeaderboardKey leaderboard_in(const Query& query);
Paging paging_in(const Query& query, Paging usual = {});

}
