#include <set>

#include <rapidcheck.h>

#include "support/catch.hpp"
#include "support/map_faults.hpp"
#include "support/openings.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/reachability.hpp"

namespace vt::test::battle_tests {

using namespace battle;

namespace {

std::string map_refusal(std::string_view text) {
    return refusal_of([&] { parse_map(text); });
}

}

TEST_CASE("generated maps keep every rule of a map") {
    for (Seed seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        CHECK(fault_of(generate_map(seed, 1 + static_cast<int>(seed % 11))) == "none");
    }
}

TEST_CASE("each level has a new map, and the same seed gives the same one") {
    std::set<std::string> maps;
    for (int level = 1; level <= 8; ++level) maps.insert(map_text(generate_map(5, level)));
    CHECK(maps.size() == 8);
    CHECK(maps.contains(map_text(generate_map(5, 3))));
}

TEST_CASE("any eight levels in a row bring the river crossing once") {
    constexpr Tile river_mouth{0, 17};
    for (Seed seed = 0; seed < 8; ++seed) {
        int rivers = 0;
        for (int level = 3; level < 3 + 8; ++level)
            rivers += generate_map(seed, level).terrain[river_mouth] == Terrain::water ? 1 : 0;
        CHECK(rivers == 1);
    }
}

TEST_CASE("ground out of reach counts from four tiles on") {
    CHECK_FALSE(reachability_of(parse_map("@@@@@\n@...@\n@@@@@")).has_cut_off_ground());
    CHECK(reachability_of(parse_map("@@@@@@\n@....@\n@@@@@@")).has_cut_off_ground());
}

TEST_CASE("a printed map reads back as the same game") {
    REQUIRE(rc::check([](Seed seed) {
        const int enemies = *rc::gen::inRange(1, most_enemies + 1);
        const Setup generated{.seed = seed, .enemies = enemies};
        const Setup printed{
            .seed = seed, .enemies = enemies, .custom_map = parse_map(map_text(generate_map(seed, 1)))};
        RC_ASSERT(test::opening_of(generated, Rules{}) == test::opening_of(printed, Rules{}));
    }));
}

TEST_CASE("a small map is centred on open ground, and ice is open ground") {
    const Map map = parse_map("@#~%\n--P.\n....\n@@@@\n");
    CHECK(map.terrain[{16, 16}] == Terrain::solid);
    CHECK(map.terrain[{19, 16}] == Terrain::mud);
    CHECK(map.terrain[{16, 17}] == Terrain::open);
    CHECK(map.player_starts == std::vector{Tile{18, 17}});
}

TEST_CASE("a map as people type it reads the same as a clean one") {
    const Map clean = parse_map("P.#E.\n..#..\n~~%%@\n");
    for (const char* typed : {"P.#E.\r\n..#..\r\n~~%%@", "My map #2\n\n  p.#e.  \n\t..#..\n\n  ~~%%@\n\n",
                              "P . # E .\n. . # . .\n~ ~ % % @\n"})
        CHECK(parse_map(typed) == clean);
}

TEST_CASE("a mistake in a map is named with its line and column") {
    CHECK_THAT(map_refusal("....\n..x.\n...."), mentions("line 2, column 3: 'x'"));
    CHECK_THAT(map_refusal("....\n...\n...."), mentions("line 2, column 3: this row has 3 tiles"));
    CHECK_THAT(map_refusal("P#\n.."), mentions("line 1, column 1: a tank needs 2x2"));
    CHECK_THAT(map_refusal("PE.\n..."), mentions("column 2: this start overlaps"));
    CHECK_THAT(map_refusal(std::string(37, '.')), mentions("at most 36 tiles"));
    CHECK_THAT(map_refusal("\n \n"), mentions("not a map"));
}

TEST_CASE("where marks are missing the game picks fair starts, or says that there is no room") {
    const Map open = with_starts({}, 1, most_enemies);
    for (const Tile enemy : open.enemy_starts) {
        CHECK_FALSE(
            has_line_of_fire(open.terrain, hull_centre(enemy), hull_centre(open.player_starts.front())));
        CHECK(steps_between(enemy, open.player_starts.front()) >= 12);
    }
    Map cell{.terrain = TerrainGrid(Terrain::solid)};
    CHECK_THAT(refusal_of([&] { with_starts(cell, 1, 1); }), mentions("no room for the player"));
    for (const Tile tile : tiles_under({4, 4})) cell.terrain[tile] = Terrain::open;
    CHECK_THAT(refusal_of([&] { with_starts(cell, 1, 3); }), mentions("room for 0 of the 3 enemies"));
}

}
