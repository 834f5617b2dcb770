#include <rapidcheck.h>

#include "support/catch.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/reachability.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::test::battle_tests {

using namespace battle;

namespace {

std::string one_of(std::initializer_list<std::string> choices) {
    return *rc::gen::elementOf(std::vector(choices));
}

std::string as_typed(std::string_view clean) {
    const std::string line_end = one_of({"\n", "\r\n", "\r"});
    std::string typed = one_of({"", "My map #2", "--- Level 1 ---", "######## The Deep ########",
                                "नदी का किला", "```", "River\n-----"}) +
                        line_end;
    for (const std::string_view row : lines_of(clean)) {
        typed += one_of({"", "    ", "\t"});
        for (const char mark : row) {
            const bool is_lowered = (mark == 'P' || mark == 'E') && *rc::gen::arbitrary<bool>();
            typed += is_lowered ? static_cast<char>(mark - 'A' + 'a') : mark;
        }
        typed += one_of({"", " ", "\u00a0\t"}) + line_end + one_of({"", "", line_end, "  " + line_end});
    }
    return typed + one_of({"", "by Asha, 2026", "```", "\x1a"});
}

std::optional<MapError> mistake_in(std::string_view text) {
    try {
        parse_map(text);
        return std::nullopt;
    } catch (const MapError& error) {
        return error;
    }
}

}

TEST_CASE("titles, notes, line ends, indentation, blank lines and lower case never change a map") {
    REQUIRE(rc::check([](Seed seed) {
        const Map map = generate_map(seed, 1);
        RC_ASSERT(parse_map(as_typed(map_text(map))) == map);
    }));
}

TEST_CASE("three dots that a word processor joined are three tiles") {
    CHECK(parse_map("P…#\n….#\n") == parse_map("P...#\n....#\n"));
}

TEST_CASE("one wrong mark anywhere is named where an editor shows it, and is never taken for a title") {
    REQUIRE(rc::check([](Seed seed) {
        const Tile wrong{*rc::gen::inRange(0, field_tiles), *rc::gen::element(0, 1, 17, field_tiles - 1)};
        const std::string clean = map_text(generate_map(seed, 1));
        std::string typed = "My map\r\n\r\n";
        for (int y = 0; const std::string_view line : lines_of(clean)) {
            std::string row(line);
            if (y++ == wrong.y) row.replace(wrong.x, *rc::gen::element(0, 1), one_of({"x", "0", "क"}));
            typed += "  " + row + "\r\n";
        }
        const auto error = mistake_in(typed);
        RC_ASSERT(error.has_value());
        RC_ASSERT(error->kind == MapErrorKind::mark);
        RC_ASSERT(error->line == wrong.y + 3);
        RC_ASSERT(error->column == wrong.x + 3);
    }));
}

TEST_CASE("a short first or last row is a mistake, not a caption") {
    CHECK(mistake_in("###\n....\n....\n").value().line == 1);
    CHECK(mistake_in("....\n....\n###\n").value().line == 3);
    CHECK(mistake_in("....\n....\nxxxx\n").value().line == 3);
}

TEST_CASE("a title in Latin-1 costs nothing") {
    CHECK(parse_map("For\xeat d'\xe9t\xe9\nP..#\n...#\n") == parse_map("P..#\n...#\n"));
}

TEST_CASE("a bad byte or NUL in a row is named as an error of encoding, with its place") {
    std::string typed = "P...#\n....#\n....#\n";
    const int line = GENERATE(1, 2, 3);
    typed[(line - 1) * 6 + 2] = GENERATE('\xb7', '\0');
    const MapError error = mistake_in(typed).value();
    CHECK(error.kind == MapErrorKind::encoding);
    CHECK((error.line == line && error.column == 3));
    CHECK_THAT(error.what(), test::mentions("UTF-8 encoding"));
}

TEST_CASE("a map in UTF-16 without a byte order mark is refused for its encoding") {
    CHECK(mistake_in({"\0.\0.\0\n\0.\0.\0\n", 12}).value().kind == MapErrorKind::encoding);
}

TEST_CASE("starts that the game adds to a walled map can be reached, and too many are refused") {
    const Map walled =
        parse_map("@@@@@@@@@@@@\n@P...#...E.@\n@....#.....@\n@..%%#..~~.@\n@..%%...~~.@\n@@@@@@@@@@@@\n");
    const int players = GENERATE(1, 2);
    CHECK(reachability_of(with_starts(walled, players, 4)).stranded_starts.empty());
    CHECK_THAT(refusal_of([&] { with_starts(walled, players, 12); }),
               mentions("of the 12 enemies within reach"));
    CHECK_FALSE(
        reachability_of(with_starts(walled, players, 12, StartPlacement::anywhere)).stranded_starts.empty());
}

TEST_CASE("a player is added where the marked enemies are, and a second only beside the first") {
    const Map cell = parse_map("@@@@@@\n@E...@\n@....@\n@@@@@@\n");
    CHECK(reachability_of(with_starts(cell, 1, 1)).stranded_starts.empty());
    CHECK_THAT(refusal_of([&] { with_starts(cell, 2, 1); }), mentions("no room for a second player"));
}

TEST_CASE("a 13x13 map without starts is doubled, and one with a start is not") {
    std::string small;
    std::string large;
    for (int row = 0; row < 13; ++row) small += ".#.#.#.#.#.@.\n";
    for (int row = 0; row < 26; ++row) large += "..##..##..##..##..##..@@..\n";
    const ParsedMap parsed = parse_map_with_notes(small);
    CHECK((parsed.map == parse_map(large)));
    CHECK_THAT(notes_on(parsed).at(0), mentions("doubled"));
    CHECK_FALSE(parse_map_with_notes(small.replace(0, 16, "P..#.#.#.#.@.\n..")).was_doubled);
}

TEST_CASE("spaces that seem to stand for ground are named, and even spacing is not") {
    CHECK_THAT(notes_on(parse_map_with_notes("Fort\n@@    ##\n##    @@\n")).at(0),
               mentions("line 2 has spaces"));
    CHECK_THAT(refusal_of([] { parse_map("@@@@@\n@   @\n@@@@@\n"); }), mentions("write . for open ground"));
    for (const char* even : {"  @@##\n\t##@@  \n", "@ @ # #\n# # @ @\n", "@\t#\n#\t@\n"})
        CHECK(notes_on(parse_map_with_notes(even)).empty());
}

TEST_CASE("a map of another program is refused by the name of its format") {
    for (const auto& [text, format] : std::vector<std::pair<std::string, std::string>>{
             {"<?xml version=\"1.0\"?>\n<map width=\"2\">\n<data encoding=\"csv\">\n1,2,\n2,1\n</data></map>",
              "Tiled map (TMX)"},
             {R"({ "compressionlevel": -1, "layers": []})", "Tiled map (JSON)"},
             {R"({"__header__": {"fileType": "LDtk Project JSON"}})", "LDtk"},
             {"[\n\"@@@@\",\n\"@..@\"\n]", "JSON"},
             {"0012\n3400\n", "grid of numbers"},
             {"0, 1, -1\n3, 4, 0\n", "grid of numbers"}})
        CHECK_THAT(refusal_of([&map = text] { parse_map(map); }),
                   mentions(format) && mentions("rows of . % ~ # @"));
    CHECK(parse_map("[Level 12]\n2026\n@@\n@@\n") == parse_map("@@\n@@"));
}

}
