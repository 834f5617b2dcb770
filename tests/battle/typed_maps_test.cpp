#include <rapidcheck.h>

#include "support/catch.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/core/text.hpp"

using namespace vt;
using namespace vt::battle;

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
