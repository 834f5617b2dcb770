#include "command_line_call.hpp"
#include "support/folders.hpp"

namespace vt::test::app_tests {
namespace {

Call expedition_call(const Arguments& options) {
    Arguments arguments{"simulate", "--mode", "expedition", "--bot", "expert"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return Call(arguments);
}

}

TEST_CASE("a simulated expedition's line has its level and upgrades, and its replay verifies") {
    const ScratchFolder folder;
    const std::string replay = (folder / "expedition.json").string();
    const nlohmann::json line = expedition_call({"--levels", "2", "--tier", "2", "--record", replay}).json();
    CHECK(line["level"] == 2);
    CHECK(line["upgrades"].size() == 1);
    const nlohmann::json verdict = Call({"verify", replay}).json();
    CHECK(verdict["verified"] == true);
    CHECK(verdict["mode"] == "expedition");
    CHECK(verdict["tier"] == 2);
    CHECK(verdict["score"] == line["score"]);
    CHECK(expedition_call({"--levels", "2", "--picks", "none"}).json()["upgrades"].empty());
}

TEST_CASE("the expedition of a date is that of the seed with the same digits") {
    CHECK(expedition_call({"--levels", "1", "--daily", "2028-02-29"}).json() ==
          expedition_call({"--levels", "1", "--seed", "20280229"}).json());
}

TEST_CASE("a wrong tier, date or way of picking gets one line that says why") {
    const auto [options, cause] =
        GENERATE(table<Arguments, std::string>({{{"--tier", "0"}, "from 1 to 5"},
                                                {{"--tier", "6"}, "from 1 to 5"},
                                                {{"--tier", "two"}, "from 1 to 5"},
                                                {{"--daily", "2027-02-29"}, "YYYY-MM-DD"},
                                                {{"--daily", "31.1.2027"}, "YYYY-MM-DD"},
                                                {{"--daily", "2027-01-31", "--seed", "4"}, "--seed"},
                                                {{"--picks", "worst"}, "best"},
                                                {{"--difficulty", "easy"}, "--difficulty needs"}}));
    const Call call = expedition_call(options);
    CHECK(call.status == app::ExitStatus::wrong_call);
    CHECK_THAT(call.one_line_of_error(), mentions(cause));
}

}
