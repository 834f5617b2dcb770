#include "voxel_tanks/editor/map_document.hpp"

#include <rapidcheck.h>

#include "support/catch.hpp"
#include "voxel_tanks/battle/map_marks.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/editor/field_controls.hpp"
#include "voxel_tanks/editor/map_check.hpp"

namespace vt::test::editor_tests {

using namespace editor;

namespace {

using Rows = std::vector<std::string>;
using Starts = std::vector<Tile>;

battle::Map drawn(std::initializer_list<Stroke> strokes, battle::Map map = {}) {
    for (const Stroke& stroke : strokes) map = painted(map, stroke);
    return map;
}

Rows corner_of(const battle::Map& map, int width, int height) {
    const std::string text = battle::map_text(map);
    Rows rows;
    for (int y = 0; y < height; ++y) rows.push_back(text.substr(y * (field_tiles + 1), width));
    return rows;
}

ToolSettings fine(Brush brush, Tool tool = Tool::pen) {
    return {brush, tool, Mirror::none, false};
}

void scribble(MapDocument& document, Random& random, Mirror mirror) {
    document.select_tools(
        {random.pick(every<Brush>()), random.pick(every<Tool>()), mirror, random.chance(50)});
    for (int point = 0, points = random.between(1, 4); point < points; ++point) {
        document.move_to({random.between(-2, field_tiles + 2), random.between(-2, field_tiles + 2)});
        if (point == 0) document.begin_stroke(document.tools());
    }
    document.finish_stroke();
}

}

TEST_CASE("each tool draws its shape") {
    const auto shape = [](Tool tool) {
        return corner_of(drawn({{fine(Brush::solid, tool), {{0, 0}, {0, 3}, {3, 3}}}}), 5, 4);
    };
    CHECK(shape(Tool::pen) == Rows{"@....", "@....", "@....", "@@@@."});
    CHECK(shape(Tool::line) == Rows{"@....", ".@...", "..@..", "...@."});
    CHECK(shape(Tool::frame) == Rows{"@@@@.", "@..@.", "@..@.", "@@@@."});
    CHECK(shape(Tool::block) == Rows{"@@@@.", "@@@@.", "@@@@.", "@@@@."});
    CHECK(corner_of(drawn({{ToolSettings{}, {{1, 0}, {2, 0}}}}), 5, 3) == Rows{".###.", ".###.", "....."});
}

TEST_CASE("a fill stops at other terrain, even a diagonal, and flows around starts") {
    const battle::Map map = drawn({{fine(Brush::solid, Tool::line), {{4, 0}, {0, 4}}},
                                   {{Brush::piece}, {{0, 0}}},
                                   {fine(Brush::water, Tool::fill), {{2, 0}}}});
    CHECK(corner_of(map, 5, 4) == Rows{"E.~~@", "..~@.", "~~@..", "~@..."});
}

TEST_CASE("a start clears its ground, is dragged, and is removed by a press or by rubbing") {
    const battle::Map placed =
        drawn({{fine(Brush::water, Tool::fill), {{0, 0}}}, {{Brush::piece}, {{1, 0}}}});
    CHECK(corner_of(placed, 4, 3) == Rows{"~E.~", "~..~", "~~~~"});
    CHECK(drawn({{{Brush::piece}, {{2, 1}, {9, 9}}}}, placed).enemy_starts == Starts{{9, 9}});
    CHECK(drawn({{{Brush::piece}, {{2, 1}}}}, placed).enemy_starts.empty());
    CHECK(drawn({{fine(Brush::open), {{2, 1}}}}, placed).enemy_starts.empty());
    CHECK(drawn({{{Brush::player}, {{2, 1}}}}, placed).enemy_starts.empty());
}

TEST_CASE("a third player start takes the place of the nearest") {
    CHECK(drawn({{{Brush::player}, {{0, 0}}}, {{Brush::player}, {{20, 0}}}, {{Brush::player}, {{16, 4}}}})
              .player_starts == Starts{{0, 0}, {16, 4}});
}

TEST_CASE("mirrors repeat terrain and starts") {
    const auto enemies = [](Mirror mirror, Tile at) {
        return drawn({{{Brush::piece, Tool::pen, mirror}, {at}}}).enemy_starts;
    };
    CHECK(enemies(Mirror::across, {1, 2}) == Starts{{1, 2}, {33, 2}});
    CHECK(enemies(Mirror::down, {1, 2}) == Starts{{1, 2}, {1, 32}});
    CHECK(enemies(Mirror::both, {17, 2}) == Starts{{17, 2}, {17, 32}});
    const battle::Map map = drawn({{{Brush::mud, Tool::line, Mirror::both}, {{1, 2}, {20, 9}}}});
    CHECK(map.terrain[{1, 2}] == Terrain::mud);
    CHECK(std::ranges::all_of(all_tiles, [&](Tile tile) {
        return map.terrain[tile] == map.terrain[{35 - tile.x, tile.y}] &&
               map.terrain[tile] == map.terrain[{tile.x, 35 - tile.y}];
    }));
}

TEST_CASE("whatever is drawn reads back from its file, and can be undone and redone step by step") {
    REQUIRE(rc::check([](Seed seed) {
        Random random(seed);
        MapDocument document(battle::generate_map(seed, 1));
        std::vector versions{document.map()};
        for (int stroke = 0; stroke < 30; ++stroke) {
            scribble(document, random, random.pick(every<Mirror>()));
            RC_ASSERT(battle::parse_map(battle::map_text(document.map())) == document.map());
            if (document.map() != versions.back()) versions.push_back(document.map());
        }
        for (std::size_t step = versions.size() - 1; step-- > 0;) {
            document.undo();
            RC_ASSERT(document.map() == versions[step]);
        }
        RC_ASSERT(!document.can_undo());
        while (document.can_redo()) document.redo();
        RC_ASSERT(document.map() == versions.back());
    }));
}

TEST_CASE("a stroke is only a preview until it is finished, and a new one ends redo") {
    MapDocument document({});
    document.begin_stroke(document.tools());
    CHECK(document.preview() != document.map());
    document.cancel_stroke();
    CHECK_FALSE(document.can_undo());
    document.replace_with(battle::generate_map(1, 1));
    document.undo();
    document.begin_stroke(document.tools());
    document.finish_stroke();
    CHECK_FALSE(document.can_redo());
}

TEST_CASE("the oldest steps are forgotten past the limit") {
    MapDocument document({});
    for (std::size_t step = 0; step < most_undo_steps + 5; ++step)
        document.replace_with({TerrainGrid(step % 2 == 0 ? Terrain::mud : Terrain::water)});
    std::size_t undone = 0;
    for (; document.can_undo(); ++undone) document.undo();
    CHECK(undone == most_undo_steps);
}

TEST_CASE("a review names what keeps a map from working") {
    using MapWarnings = std::vector<MapWarning>;
    const battle::Map duel = drawn({{{Brush::player}, {{20, 30}}}, {{Brush::piece}, {{2, 2}}}});
    const auto ringed = [&](Brush brush) {
        return drawn({{fine(brush, Tool::frame), {{0, 0}, {5, 5}}}}, duel);
    };
    CHECK(check_of(duel, 1).warnings.empty());
    CHECK(check_of(duel, 3).added_enemy_starts.size() == 2);
    CHECK(check_of(ringed(Brush::breakable), 1).warnings.empty());

    const MapCheck walled = check_of(ringed(Brush::solid), 1);
    CHECK(walled.warnings == MapWarnings{MapWarning::stranded, MapWarning::cut_off});
    CHECK(walled.flagged_starts == Starts{{2, 2}});
    CHECK(std::ranges::count(walled.cut_off_ground, true) == 16);
    CHECK(walled.is_playable());

    CHECK(check_of(drawn({{{Brush::piece}, {{20, 22}}}}, duel), 2).warnings ==
          MapWarnings{MapWarning::ambush});
    CHECK(check_of({TerrainGrid(Terrain::water)}, 1).warnings == MapWarnings{MapWarning::no_room});
    const MapCheck tight = check_of(drawn({{fine(Brush::solid, Tool::fill), {{9, 9}}}}, duel), 2);
    CHECK(tight.warnings.front() == MapWarning::crowded);
    CHECK_FALSE(tight.is_playable());
}

TEST_CASE("generated maps raise no concern") {
    for (Seed seed = 0; seed < 16; ++seed) CHECK(check_of(battle::generate_map(seed, 1), 4).warnings.empty());
}

TEST_CASE("a fill with ground leaves the starts that it flows around") {
    const battle::Map map = drawn({{{Brush::piece}, {{1, 0}}}, {fine(Brush::open, Tool::fill), {{9, 9}}}});
    CHECK(map.enemy_starts == Starts{{1, 0}});
}

TEST_CASE("a test game has the enemies that are placed, up to twenty") {
    battle::Map map;
    CHECK(enemies_in_playtest(map, 7) == 7);
    for (int start = 0; start < 24; ++start) map.enemy_starts.push_back({start % 12 * 2, start / 12 * 2});
    CHECK(enemies_in_playtest(map, 7) == 20);
}

TEST_CASE("with keys, a line is set by one press at each end") {
    MapDocument document({});
    FieldControls controls(document);
    document.select_tools(fine(Brush::solid, Tool::line));
    for (const Tile end : {Tile{0, 0}, Tile{3, 0}}) {
        document.move_to(end);
        controls.press(ui::KeyId{1}, document.tools());
        controls.release(ui::KeyId{1});
    }
    CHECK(corner_of(document.map(), 5, 1) == Rows{"@@@@."});
}

}
