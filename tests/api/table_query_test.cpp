#include "voxel_tanks/api/table_query.hpp"

#include <sstream>

#include <fmt/format.h>

#include "support/catch.hpp"

namespace vt::test::api_tests {
namespace {

api::Query parsed(const std::string& text) {
    api::Query query;
    std::istringstream pairs(text);
    for (std::string pair; std::getline(pairs, pair, '&');)
        query[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
    return query;
}

std::string canonical(const std::string& text) {
    return api::query_of(api::leaderboard_in(parsed(text)));
}

}

TEST_CASE("a table's query has defaults, ignores keys of other modes, and reads back as itself") {
    const auto [asked, meant] = GENERATE(table<std::string, std::string>(
        {{"mode=&difficulty=", fmt::format("mode=battle&edition=1&players=1&difficulty=normal&enemies={:02}",
                                           battle::rules_for(Difficulty::normal).usual_enemies)},
         {"mode=battle&difficulty=hard&enemies=20&players=2",
          "mode=battle&edition=1&players=2&difficulty=hard&enemies=20"},
         {"mode=defense&enemies=3&players=2", "mode=defense&edition=1&difficulty=normal"},
         {"mode=siege&difficulty=easy", "mode=siege&edition=1&difficulty=easy"},
         {"mode=campaign&mission=7&difficulty=hard", "mode=campaign&edition=3&players=1&mission=07"},
         {"mode=expedition&tier=3&day=2026-12-31",
          "mode=expedition&edition=2&players=1&tier=3&day=2026-12-31"}}));
    CHECK(canonical(asked) == meant);
    CHECK(canonical(meant) == meant);
}

TEST_CASE("a bad key of a table or a page is refused by name") {
    CHECK(refusal_of([] { canonical("enemies=21"); }) ==
          "enemies should be a whole number from 1 to 20, not '21'");
    CHECK_THAT(refusal_of([] { canonical("mode=expedition&day=2026-02-30"); }),
               mentions("day should be a date"));
    CHECK_THAT(refusal_of([] { api::paging_in(parsed("limit=101")); }), mentions("limit should be"));
    CHECK(api::paging_in(parsed("limit=10&page=3")).offset() == 20);
}

}
