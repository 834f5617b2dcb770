#include "support/catch.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/editor/goal_draft.hpp"
#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/editor/map_document.hpp"
#include "voxel_tanks/editor/thumbnail.hpp"

namespace vt::test::editor_tests {

using namespace editor;
using battle::TankKind;
using battle::ThingKind;

namespace {

Stroke placing(Piece piece, std::vector<Tile> path, Mirror mirror = Mirror::none) {
    return {{.brush = Brush::piece, .mirror = mirror, .piece = piece}, std::move(path)};
}

battle::Map after_strokes(std::initializer_list<Stroke> strokes, battle::Map map = {}) {
    for (const Stroke& stroke : strokes) map = painted(map, stroke);
    return map;
}

battle::Map crowded_with(Piece piece, int count) {
    constexpr int in_a_row = field_tiles / 2;
    battle::Map map;
    for (int index = 0; index < count; ++index)
        map = painted(map, placing(piece, {{index % in_a_row * 2, index / in_a_row * 2}}));
    return map;
}

Piece any_piece(Random& random) {
    return {random.pick(placeable_kinds()),
            random.chance(50) ? 0 : random.between(1, battle::latest_arrival_seconds), random.chance(30)};
}

Tile any_tile(Random& random) {
    return {random.between(-2, field_tiles + 2), random.between(-2, field_tiles + 2)};
}

void draw_anything(MapDocument& document, Random& random) {
    document.select_tools({random.chance(75) ? Brush::piece : random.pick(every<Brush>()),
                           random.pick(every<Tool>()), random.pick(every<Mirror>()), random.chance(50),
                           any_piece(random)});
    const PlacedPieces pieces = pieces_on(document.map());
    document.move_to(!pieces.empty() && random.chance(25) ? random.pick(pieces).spot : any_tile(random));
    document.begin_stroke(document.tools());
    while (random.chance(40)) document.move_to(any_tile(random));
    document.finish_stroke();
}

void change_the_goal(MapDocument& document, Random& random) {
    GoalDraft goal(document.map());
    goal.choose(random.pick(every<battle::Objective>()));
    goal.next_landscape();
    goal.next_difficulty();
    if (random.chance(50)) goal.next_par_unit();
    goal.step_par(random.between(-200, 200));
    goal.step_ration(random.between(-60, 60));
    if (random.chance(20)) goal.make_plain();
    document.replace_with(goal.map());
}

const battle::Map& patrolled_field() {
    static const battle::Map map = battle::parse_map(
        "voxel-tanks mission 1\nA: patrol patrols right 6\nB: sapper patrols down "
        "3\nA.....B.\n........\nP.......\n........\n");
    return map;
}

}

TEST_CASE("any strokes and goals leave a map that reads back equal from its text and from its code") {
    const int seed = GENERATE(range(0, 12));
    Random random(seed);
    MapDocument document(seed % 2 == 0 ? battle::Map{} : patrolled_field());
    for (int change = 0; change < 120; ++change) {
        CAPTURE(seed, change);
        if (random.chance(4))
            change_the_goal(document, random);
        else
            draw_anything(document, random);
        const battle::Map& map = document.map();
        REQUIRE_FALSE(battle::find_misplacement(map));
        REQUIRE(battle::parse_map(battle::map_text(map)) == map);
        REQUIRE(battle::parse_map(battle::map_code(map)) == map);
    }
}

TEST_CASE("a plain enemy leaves a map plain, and any other piece makes it a mission") {
    const battle::Map plain = after_strokes({placing(plain_enemy, {{4, 4}})});
    CHECK_FALSE(plain.mission);
    const battle::Map map = after_strokes({placing({TankKind::ram, 12, true}, {{2, 2}})}, plain);
    REQUIRE(map.mission);
    CHECK(map.enemy_starts.empty());
    CHECK(map.mission->enemies == std::vector<battle::EnemySpawn>{{TankKind::ram, {2, 2}, 12, {true}},
                                                                  {TankKind::aggressive, {4, 4}}});
}

TEST_CASE("a drag carries a piece as it is, and a press turns it into the chosen piece and then removes it") {
    const Piece barrel{ThingKind::barrel};
    const battle::Map carried =
        after_strokes({placing({TankKind::ghost, 30}, {{2, 2}}), placing(barrel, {{3, 2}, {9, 9}})});
    CHECK(pieces_on(carried) == PlacedPieces{{{TankKind::ghost, 30}, {9, 9}}});
    const battle::Map turned = after_strokes({placing(barrel, {{10, 10}})}, carried);
    CHECK(pieces_on(turned) == PlacedPieces{{barrel, {9, 9}}});
    CHECK(pieces_on(after_strokes({placing(barrel, {{9, 9}})}, turned)).empty());
}

TEST_CASE("a patrol's route moves with it, and is mirrored with it") {
    const Tile start = patrolled_field().mission->enemies.front().spot;
    const battle::Map map =
        after_strokes({placing(plain_enemy, {start, {2, 2}}, Mirror::across)}, patrolled_field());
    CHECK(map.mission->enemies.at(0).posting.patrols_to == Tile{8, 2});
    CHECK(map.mission->enemies.at(1).posting.patrols_to == Tile{26, 2});
}

TEST_CASE("a large boss stays on the field, is not mirrored, and no terrain buries it") {
    const battle::Map map = after_strokes({placing({TankKind::juggernaut, 20, true}, {{0, 0}}, Mirror::both),
                                           {{Brush::solid, Tool::block}, {{0, 0}, {34, 34}}}});
    CHECK(pieces_on(map) == PlacedPieces{{{TankKind::juggernaut}, {1, 1}}});
    CHECK(std::ranges::count(map.terrain, Terrain::open) == 16);
    CHECK(pieces_on(after_strokes({{{Brush::open}, {{3, 3}}}}, map)).empty());
}

TEST_CASE("a piece past a limit is refused by the limit's name, and changes nothing") {
    const auto refusal = [](const battle::Map& map, Piece piece) {
        const StrokeOutcome outcome = outcome_of(map, placing(piece, {{20, 20}}));
        CHECK((outcome.map == map) == outcome.limit_met.has_value());
        return outcome.limit_met;
    };
    CHECK(refusal(crowded_with({TankKind::echo}, 1), {TankKind::train}) == Limit::bosses);
    CHECK(refusal(crowded_with({TankKind::ram}, 20), plain_enemy) == Limit::enemies);
    CHECK(refusal(crowded_with({TankKind::ram}, 17), {TankKind::train}) == Limit::enemies);
    CHECK(refusal(crowded_with({TankKind::ram}, 16), {TankKind::train}) == std::nullopt);
    CHECK(refusal(crowded_with({ThingKind::clock}, 10), {ThingKind::crate}) == Limit::pick_ups);
    CHECK(refusal(crowded_with({ThingKind::mine}, 48), {ThingKind::lamp}) == Limit::things);
    CHECK(refusal(crowded_with(plain_enemy, 25), plain_enemy) == std::nullopt);
    CHECK(refusal(crowded_with(plain_enemy, 25), {ThingKind::lamp}) == Limit::enemies);
}

TEST_CASE("a goal that passes through the plain map keeps its pieces") {
    GoalDraft goal(patrolled_field());
    goal.make_plain();
    CHECK(goal.map().enemy_starts.size() == 2);
    goal.choose(battle::Objective::destroy);
    CHECK(goal.map() == patrolled_field());
}

TEST_CASE("a mission's check names what it lacks, and marks an exit behind water") {
    GoalDraft goal(
        after_strokes({{{Brush::player}, {{2, 2}}}, {{Brush::water, Tool::line}, {{10, 0}, {10, 34}}}}));
    goal.choose(battle::Objective::exit);
    CHECK(check_of(goal.map(), 1).gap == battle::MissionGap::exit);
    CHECK_FALSE(check_of(goal.map(), 1).is_playable());
    const MapCheck check = check_of(after_strokes({placing({ThingKind::exit}, {{20, 20}})}, goal.map()), 1);
    CHECK(check.is_playable());
    CHECK(check.warnings == std::vector{MapWarning::no_way_out});
}

TEST_CASE("a thumbnail shows every kind of piece") {
    const battle::Map bare = battle::with_mission({});
    const Picture empty = thumbnail_of(bare, 72);
    for (const PieceKind kind : placeable_kinds())
        CHECK_FALSE(std::ranges::equal(
            thumbnail_of(after_strokes({placing({kind}, {{9, 9}})}, bare), 72)->cells(), empty->cells()));
}

}
