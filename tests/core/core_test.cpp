#include <numeric>
#include <set>

#include <rapidcheck.h>

#include "support/catch.hpp"
#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/path_search.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/sight.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::test::core_tests {
namespace {

struct Maze {
    Grid<int> tolls;
    Tile goal;
    bool guided = false;

    int of_step(Tile from, Direction, Direction direction) const { return tolls[moved(from, direction)]; }
    int of_stopping(Tile tile) const { return tile == goal ? 0 : unreachable; }
    int least_remaining(Tile tile) const { return guided ? steps_between(tile, goal) : 0; }
};

}

TEST_CASE("the generator gives the published SplitMix64 sequence") {
    Random random(1234567);
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("a bounded draw reaches every value and no other") {
    Random random(1);
    std::set<int> drawn;
    for (int draw = 0; draw < 200; ++draw) drawn.insert(random.between(-2, 2));
    CHECK(drawn == std::set{-2, -1, 0, 1, 2});
}

TEST_CASE("a shuffle reorders and loses nothing") {
    std::vector<int> ordered(20);
    std::iota(ordered.begin(), ordered.end(), 0);
    std::vector<int> shuffled = ordered;
    Random(3).shuffle(shuffled);
    CHECK(shuffled != ordered);
    CHECK(std::ranges::is_permutation(shuffled, ordered));
}

TEST_CASE("a point just outside the field is not on it") {
    CHECK(tile_at({-1, 0}) == Tile{-1, 0});
    CHECK_FALSE(on_field(tile_at({tiles(36), 0})));
    CHECK(on_field(tile_at({tiles(36) - 1, tiles(36) - 1})));
}

TEST_CASE("the cheapest path is as short as the distance field says") {
    REQUIRE(rc::check([](Seed seed, bool guided) {
        Random random(seed);
        Maze maze{.goal = {30, 28}, .guided = guided};
        for (const Tile tile : all_tiles) maze.tolls[tile] = random.chance(25) ? unreachable : 1;
        const Tile start{3, 4};
        const int distance =
            distances_from(std::array{start}, [&](Tile tile) { return maze.tolls[tile] == 1; })[maze.goal];
        const Path path = cheapest_path(start, Direction::up, maze);
        RC_ASSERT(std::ssize(path) == (distance == unreachable ? 1 : distance + 1));
    }));
}

TEST_CASE("a path goes round a toll only when that is cheaper") {
    Maze maze{.tolls = Grid<int>(1), .goal = {4, 0}};
    maze.tolls[{2, 0}] = 2;
    CHECK(cheapest_path({0, 0}, Direction::right, maze).size() == 5);
    maze.tolls[{2, 0}] = 4;
    CHECK(cheapest_path({0, 0}, Direction::right, maze).size() == 7);
}

TEST_CASE("sight does not slip between two walls that touch at a corner") {
    TerrainGrid terrain;
    terrain[{5, 4}] = terrain[{4, 5}] = Terrain::solid;
    CHECK_FALSE(is_clear_between(terrain, centre_of({3, 3}), centre_of({6, 6}), is_wall));
    CHECK(is_clear_between(terrain, centre_of({3, 3}), centre_of({9, 3}), is_wall));
}

TEST_CASE("text in any script survives decoding and encoding") {
    const std::string text = "Zoë टैंक 戦車 🚜";
    CHECK(encoded_utf8(decoded_utf8(text)) == text);
    CHECK(decoded_utf8("टैंक").size() == 4);
}

TEST_CASE("printable text holds no broken bytes and no control codes") {
    CHECK(printable("a\x1b[31m\nb") == "a [31m b");
    CHECK(printable("cut \xe0\xa4") == "cut \ufffd\ufffd");
    CHECK(printable("\xc0\xaf") == "\ufffd\ufffd");
    CHECK(printable("a\u202e\u202c\u2066\u2069\u2028\u200db") == "a     \u200db");
}

TEST_CASE("the first bad byte is placed by line and column") {
    CHECK_FALSE(encoding_error_in("टैंक \ufffd"));
    CHECK(encoding_error_in("a\r\nटैंक\xe9\xff") ==
          "line 2, column 5: byte 0xe9 is not text in the UTF-8 encoding");
    CHECK(encoding_error_in({"a\n\0", 3}) == "line 2, column 1: byte 0x00 is not text in the UTF-8 encoding");
    CHECK(encoding_error_in("\xed\xa0\x80"));
}

TEST_CASE("lines end as Unix, Windows or old Macs end them") {
    CHECK(lines_of("a\nb\r\nc\r\rd") == std::vector<std::string_view>{"a", "b", "c", "", "d"});
}

TEST_CASE("a colour is six hexadecimal digits") {
    CHECK(parse_colour("#2Ee6d6") == rgb(0x2ee6d6));
    for (const char* wrong : {"2ee6d6", "#2ee6d", "#2ee6dg", ""}) CHECK_FALSE(parse_colour(wrong));
}

TEST_CASE("a whole number is all digits, and fits its type") {
    CHECK(whole_number_in<int>("-12") == -12);
    for (const char* wrong : {"", "12 ", "1.5", "x", "2147483648"}) CHECK_FALSE(whole_number_in<int>(wrong));
}

TEST_CASE("stepping through an enum wraps round both ways") {
    CHECK(stepped(Direction::left, 1) == Direction::up);
    CHECK(stepped(Direction::up, -5) == Direction::left);
}

}
