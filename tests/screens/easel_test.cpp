#include "voxel_tanks/screens/editor/easel.hpp"

#include <rapidcheck.h>

#include "support/catch.hpp"
#include "voxel_tanks/battle/legend.hpp"
#include "voxel_tanks/screens/editor/field_controls.hpp"
#include "voxel_tanks/screens/editor/review.hpp"

using namespace vt;
using namespace vt::screens::editor;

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

Kit fine(Brush brush, Tool tool = Tool::pen) {
    return {brush, tool, Mirror::none, false};
}

void scribble(Easel& easel, Random& random, Mirror mirror) {
    easel.take_up({random.pick(every<Brush>()), random.pick(every<Tool>()), mirror, random.chance(50)});
    for (int point = 0, points = random.between(1, 4); point < points; ++point) {
        easel.move_to({random.between(-2, field_tiles + 2), random.between(-2, field_tiles + 2)});
        if (point == 0) easel.begin_stroke(easel.kit());
    }
    easel.finish_stroke();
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
    CHECK(corner_of(drawn({{Kit{}, {{1, 0}, {2, 0}}}}), 5, 3) == Rows{".###.", ".###.", "....."});
}

TEST_CASE("a fill stops at other terrain, even a diagonal, and flows around starts") {
    const battle::Map map = drawn({{fine(Brush::solid, Tool::line), {{4, 0}, {0, 4}}},
                                   {{Brush::enemy}, {{0, 0}}},
                                   {fine(Brush::water, Tool::fill), {{2, 0}}}});
    CHECK(corner_of(map, 5, 4) == Rows{"E.~~@", "..~@.", "~~@..", "~@..."});
}

TEST_CASE("a start clears its ground, is dragged, and is removed by a press or by rubbing") {
    const battle::Map placed =
        drawn({{fine(Brush::water, Tool::fill), {{0, 0}}}, {{Brush::enemy}, {{1, 0}}}});
    CHECK(corner_of(placed, 4, 3) == Rows{"~E.~", "~..~", "~~~~"});
    CHECK(drawn({{{Brush::enemy}, {{2, 1}, {9, 9}}}}, placed).enemy_starts == Starts{{9, 9}});
    CHECK(drawn({{{Brush::enemy}, {{2, 1}}}}, placed).enemy_starts.empty());
    CHECK(drawn({{fine(Brush::open), {{2, 1}}}}, placed).enemy_starts.empty());
    CHECK(drawn({{{Brush::player}, {{2, 1}}}}, placed).enemy_starts.empty());
}

TEST_CASE("a third player start takes the place of the nearest") {
    CHECK(drawn({{{Brush::player}, {{0, 0}}}, {{Brush::player}, {{20, 0}}}, {{Brush::player}, {{16, 4}}}})
              .player_starts == Starts{{0, 0}, {16, 4}});
}

TEST_CASE("mirrors repeat terrain and starts") {
    const auto enemies = [](Mirror mirror, Tile at) {
        return drawn({{{Brush::enemy, Tool::pen, mirror}, {at}}}).enemy_starts;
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
        Easel easel(battle::generate_map(seed, 1));
        std::vector versions{easel.map()};
        for (int stroke = 0; stroke < 30; ++stroke) {
            scribble(easel, random, random.pick(every<Mirror>()));
            RC_ASSERT(battle::parse_map(battle::map_text(easel.map())) == easel.map());
            if (easel.map() != versions.back()) versions.push_back(easel.map());
        }
        for (std::size_t step = versions.size() - 1; step-- > 0;) {
            easel.undo();
            RC_ASSERT(easel.map() == versions[step]);
        }
        RC_ASSERT(!easel.can_undo());
        while (easel.can_redo()) easel.redo();
        RC_ASSERT(easel.map() == versions.back());
    }));
}

TEST_CASE("a stroke is only a preview until it is finished, and a new one ends redo") {
    Easel easel({});
    easel.begin_stroke(easel.kit());
    CHECK(easel.preview() != easel.map());
    easel.cancel_stroke();
    CHECK_FALSE(easel.can_undo());
    easel.replace_with(battle::generate_map(1, 1));
    easel.undo();
    easel.begin_stroke(easel.kit());
    easel.finish_stroke();
    CHECK_FALSE(easel.can_redo());
}

TEST_CASE("the oldest steps are forgotten past the limit") {
    Easel easel({});
    for (std::size_t step = 0; step < most_undo_steps + 5; ++step)
        easel.replace_with({TerrainGrid(step % 2 == 0 ? Terrain::mud : Terrain::water)});
    std::size_t undone = 0;
    for (; easel.can_undo(); ++undone) easel.undo();
    CHECK(undone == most_undo_steps);
}

TEST_CASE("a review names what keeps a map from working") {
    using Concerns = std::vector<Concern>;
    const battle::Map duel = drawn({{{Brush::player}, {{20, 30}}}, {{Brush::enemy}, {{2, 2}}}});
    const auto ringed = [&](Brush brush) {
        return drawn({{fine(brush, Tool::frame), {{0, 0}, {5, 5}}}}, duel);
    };
    CHECK(review_of(duel, 1).concerns.empty());
    CHECK(review_of(duel, 3).added_enemy_starts.size() == 2);
    CHECK(review_of(ringed(Brush::breakable), 1).concerns.empty());

    const Review walled = review_of(ringed(Brush::solid), 1);
    CHECK(walled.concerns == Concerns{Concern::stranded, Concern::cut_off});
    CHECK(walled.troubled_starts == Starts{{2, 2}});
    CHECK(std::ranges::count(walled.cut_off_ground, true) == 16);
    CHECK(walled.is_playable());

    CHECK(review_of(drawn({{{Brush::enemy}, {{20, 22}}}}, duel), 2).concerns == Concerns{Concern::ambush});
    CHECK(review_of({TerrainGrid(Terrain::water)}, 1).concerns == Concerns{Concern::no_room});
    const Review tight = review_of(drawn({{fine(Brush::solid, Tool::fill), {{9, 9}}}}, duel), 2);
    CHECK(tight.concerns.front() == Concern::crowded);
    CHECK_FALSE(tight.is_playable());
}

TEST_CASE("generated maps raise no concern") {
    for (Seed seed = 0; seed < 16; ++seed)
        CHECK(review_of(battle::generate_map(seed, 1), 4).concerns.empty());
}

TEST_CASE("a fill with ground leaves the starts that it flows around") {
    const battle::Map map = drawn({{{Brush::enemy}, {{1, 0}}}, {fine(Brush::open, Tool::fill), {{9, 9}}}});
    CHECK(map.enemy_starts == Starts{{1, 0}});
}

TEST_CASE("a test game has the enemies that are placed, up to twenty") {
    battle::Map map;
    CHECK(enemies_in_playtest(map, 7) == 7);
    for (int start = 0; start < 24; ++start) map.enemy_starts.push_back({start % 12 * 2, start / 12 * 2});
    CHECK(enemies_in_playtest(map, 7) == 20);
}

TEST_CASE("with keys, a line is set by one press at each end") {
    Easel easel({});
    FieldControls controls(easel);
    easel.take_up(fine(Brush::solid, Tool::line));
    for (const Tile end : {Tile{0, 0}, Tile{3, 0}}) {
        easel.move_to(end);
        controls.press(ui::KeyId{1}, easel.kit());
        controls.release(ui::KeyId{1});
    }
    CHECK(corner_of(easel.map(), 5, 1) == Rows{"@@@@."});
}
