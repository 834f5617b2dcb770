#include <rapidcheck.h>

#include "support/catch.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"

namespace vt::test::battle_tests {

using namespace battle;

namespace {

std::string mission_with(std::string_view settings, std::string_view rows = "P.....A.\n........\n") {
    return "voxel-tanks mission 1\n" + std::string(settings) + std::string(rows);
}

}

TEST_CASE("every mission can be played by two, lies in its chapter's landscape, and is unlike the others") {
    std::set<std::string> fields;
    for (const MissionNumber mission : all_missions) {
        CAPTURE(number_of(mission));
        const Map map = map_of_mission(setup_for(mission, 1, 2), current_campaign_edition);
        CHECK(map.player_starts.size() == 2);
        CHECK_FALSE(find_misplacement(map));
        CHECK(map.mission->terms.biome == chapter_of(mission));
        CHECK(std::ranges::any_of(map.mission->enemies, is_boss, &EnemySpawn::kind) == ends_chapter(mission));
        CHECK(fields.insert(map_text({map.terrain})).second);
    }
}

TEST_CASE("the campaign's usual rules are those of its current edition") {
    CHECK(campaign_rules().edition == current_campaign_edition);
}

TEST_CASE("every mission reads back from its text and from its code, which is short") {
    for (const MissionNumber mission : all_missions) {
        const Map& map = campaign_map(mission);
        CHECK(parse_map(map_text(map)) == map);
        CHECK(parse_map(map_code(map)) == map);
        CHECK(map_code(map).size() < 500);
    }
}

TEST_CASE("a mission's legend gives each letter a kind, an arrival and a posting") {
    const Map map = parse_map(mission_with(
        "objective: depots\r\n par :  7 shells \r\nshells: 9\nA: ghost after 12 patrols down 5\nd: depot\n\n",
        "P.A.d.E.\n........\n"));
    CHECK(map.mission->terms == MissionTerms{Objective::depots, 9, {7, ParUnit::shells}});
    CHECK(map.mission->enemies ==
          std::vector<EnemySpawn>{{TankKind::ghost, {16, 17}, 12, {.patrols_to = Tile{16, 22}}},
                                  {TankKind::aggressive, {20, 17}}});
    CHECK(map.mission->things == std::vector<ThingSpawn>{{ThingKind::depot, {18, 17}}});
}

TEST_CASE("a mistake in a mission's file is named with its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{mission_with("objective: win\nA: ram\n"),
          "line 2, column 12: 'win' should be one of destroy, defend"},
         {mission_with("A: tiger\n"), "line 2, column 4: 'tiger' should be the name of an enemy"},
         {mission_with("A: ram after 301\n"),
          "line 2, column 14: '301' should be a whole number from 0 to 300"},
         {mission_with("A: ram after\n"), "line 2, column 13: a whole number from 0 to 300 should follow"},
         {mission_with("A: ram\nA: ram\n"),
          "line 3, column 1: 'A' should be a letter that has no meaning yet"},
         {mission_with("colour: red\n"), "line 2, column 1: 'colour' should be objective"},
         {mission_with("par: 5 seconds flat\n"), "line 2, column 16: 'flat' should be the end of the line"},
         {mission_with(""), "line 2, column 7: 'A' is not a map character"},
         {mission_with("A: wagon\n"), "line 3, column 7: this kind of tank cannot be placed"},
         {mission_with("A: train after 5\n"), "line 3, column 7: a boss is there from the start"},
         {mission_with("A: barrel after 5\n"),
          "line 3, column 7: only enemies and pick-ups can arrive later"},
         {mission_with("A: juggernaut\n", "P.....A.@\n.........\n"),
          "line 3, column 7: this needs 4x4 tiles of ground"},
         {mission_with("A: ram\n", "PA..\n....\n"), "line 3, column 2: this overlaps"},
         {mission_with("A: echo\n", "P.A.A.\n......\n"), "line 3, column 5: a mission has at most 1 boss"},
         {mission_with("A: clock\n", "A.A.A.A.A.A.A.A.A.A.A.\n......................\n"),
          "line 3, column 21: a mission has at most 10 pick-ups"},
         {mission_with("A: r\xe4m\n"), "UTF-8"},
         {"voxel-tanks mission 2\nP.\n..\n",
          "line 1, column 21: '2' should be 1, the version that this program reads"}}));
    CHECK_THAT(refusal_of([&map_file = text] { parse_map(map_file); }), mentions(message));
}

TEST_CASE("an unfinished mission opens, and says what it lacks when it is played") {
    const auto [settings, lack] =
        GENERATE(table<std::string, std::string>({{"objective: defend\nA: ram\n", "no base"},
                                                  {"objective: depots\nA: ram\n", "no depot"},
                                                  {"objective: exit\nA: ram\n", "no exit"},
                                                  {"A: barrel\n", "no enemy"},
                                                  {"A: citadel\n", "four generators"}}));
    const Map map = parse_map(mission_with(settings));
    CHECK_THAT(refusal_of([&] { require_playable_mission(map); }), mentions(lack));
}

TEST_CASE("a plain map whose caption names an objective is still a plain map") {
    CHECK_FALSE(parse_map("Objective: destroy them all\nP...E.\n......\n").mission);
}

TEST_CASE("a code reads the same when a chat program has wrapped it") {
    const Map map = with_starts(generate_map(3, 1), 2, 5);
    std::string wrapped = " " + map_code(map) + "\r\n";
    for (std::size_t place = 40; place < wrapped.size(); place += 40) wrapped.insert(place, "\r\n");
    CHECK(parse_map(wrapped) == map);
}

TEST_CASE("a code that was changed or cut short is refused, with the place") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        std::string code = map_code(campaign_map(random.pick(all_missions)));
        const int place = random.between(4, static_cast<int>(code.size()) - 1);
        RC_ASSERT(refusal_of([&] { parse_map(code.substr(0, place)); }) ==
                  "character " + std::to_string(place) + ": the code is cut short after this character");
        code[place] = code[place] == 'x' ? 'y' : 'x';
        RC_ASSERT(refusal_of([&] { parse_map(code); }).starts_with("character "));
    }));
    CHECK_THAT(refusal_of([] { parse_map_code("VT1-" + std::string(longest_map_code, '0')); }),
               mentions("at most 4096"));
}

}
