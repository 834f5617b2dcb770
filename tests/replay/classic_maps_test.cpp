#include "support/catch.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::test::replay_tests {
namespace {

using Blocks = std::array<std::string_view, 13>;

constexpr Blocks brickyard{".............", ".##.#.@.#.##.", ".#..#...#..#.", "...###.###...",
                           "@#.........#@", "...#.#@#.#...", ".#.#.....#.#.", ".#.###.###.#.",
                           ".............", "##.@.###.@.##", ".............", ".#.#.###.#.#.",
                           ".....#.#....."};
constexpr Blocks moat{"..%.......%..", ".#%.##@##.%#.", ".#.........#.", "~~~.~~~~~.~~~", "---.-----.---",
                      ".@#.#.@.#.#@.", "....#...#....", "%%.###.###.%%", "%%.........%%", "~~.~~~#~~~.~~",
                      ".............", ".@.#.###.#.@.", "...#.#.#.#..."};
constexpr Blocks bricked_in{"...#.....#...", "...#.###.#...", "#############", "##@###@###@##",
                            "#############", "#..#.....#..#", "#..#.~~~.#..#", "#..#.....#..#",
                            "#############", "##@###@###@##", "#############", "...#.###.#...",
                            "...#.#.#.#..."};

std::string classic_text(const Blocks& blocks) {
    std::string text;
    for (const std::string_view row : blocks) {
        std::string doubled;
        for (const char block : row) doubled.append(2, block);
        for (int half = 0; half < 2; ++half) text.append(doubled).append("\r\n");
    }
    return text;
}

}

TEST_CASE("classic 26x26 maps with no starts play to an end, for one player and for two") {
    const Blocks blocks = GENERATE(values({brickyard, moat, bricked_in}));
    const int players = GENERATE(1, 2);
    const battle::Map map = battle::parse_map(classic_text(blocks));
    REQUIRE(map.player_starts.empty());
    const auto result = replay::simulate({.seed = 5, .enemies = 6, .custom_map = map, .players = players},
                                         ai::BotKind::expert, 1);
    CAPTURE(blocks[1], players);
    CHECK(result.outcome != replay::SimulationOutcome::timeout);
    CHECK(result.score > 0);
}

}
