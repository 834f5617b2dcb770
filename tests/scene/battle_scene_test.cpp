#include "voxel_tanks/scene/battle/battle_scene.hpp"

#include <numeric>
#include <set>

#include "frame_recorder.hpp"
#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::test::scene_tests {

using namespace battles;
using namespace scene;

namespace {

int grey_of(Colour colour) {
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

Bitmap at_smallest_size(TankKind kind, Direction facing) {
    const voxel::Sprite sprite = voxel::bake(assembled_tank(art(), kind, Paint::cyan),
                                             {.pixels_per_voxel = 1.5F, .turns = turns_of(facing)});
    return centred(sprite, 60);
}

}

TEST_CASE("without colour, at the smallest size, every kind of tank and every facing has its own outline") {
    std::vector<Bitmap> seen;
    for (const TankKind kind : every<TankKind>()) {
        for (const Direction facing : directions) {
            const Bitmap sprite = at_smallest_size(kind, facing);
            for (const Bitmap& other : seen) CHECK(outline_difference(sprite, other) >= 10);
            seen.push_back(sprite);
        }
    }
    CHECK(grey_of(colour_of(TankKind::patrol, {})) - grey_of(colour_of(TankKind::defensive, {})) > 40);
}

TEST_CASE("levels move through four landscapes") {
    std::set<Biome> biomes;
    for (int level = 1; level <= 4; ++level) biomes.insert(biome_of_level(level));
    CHECK(biomes.size() == 4);
}

TEST_CASE("each hit leaves a wall in a visibly different state") {
    BattleSceneFixture fixture({"", "", "", "", "P.......#", "........#"});
    std::vector<Bitmap> stages;
    for (int hit = 0; hit <= 3; ++hit) {
        FrameRecorder recorder;
        const Bitmap wall = voxel::cropped(recorder.render(fixture.picture(small_tile)),
                                           {8 * small_tile, 4 * small_tile, small_tile, small_tile});
        CHECK(std::ranges::count(stages, wall) == 0);
        stages.push_back(wall);
        fixture.play(shoot(Direction::right), one_tick);
        fixture.play({}, 8s);
    }
}

TEST_CASE("a wall hides the foot of a tank behind it, and never half of the tank") {
    const Biome biome = GENERATE(Biome::meadow, Biome::desert, Biome::snow, Biome::ruins);
    const auto paint_shown = [biome](const Drawing& rows) {
        BattleSceneFixture fixture(rows, biome);
        FrameRecorder recorder;
        const Bitmap alive = recorder.render(fixture.picture(small_tile));
        fixture.battle.enemy().kind = TankKind::patrol;
        return std::inner_product(alive.cells().begin(), alive.cells().end(),
                                  recorder.render(fixture.picture(small_tile)).cells().begin(), 0,
                                  std::plus{}, std::not_equal_to{});
    };
    const int in_the_open = paint_shown({"P", "", "", "", ".....E"});
    const int behind_towers =
        paint_shown({"P", "", "", "", ".....E.@@", ".......@@", ".....@@@@", ".....@@@@"});
    CHECK(behind_towers < in_the_open);
    CHECK(behind_towers > in_the_open / 2);
}

TEST_CASE("a wind-up marks the ground as far as the shell will fly") {
    BattleSceneFixture fixture({"P", "", "", "", "..@.........E", "..@"});
    fixture.battle.enemy().facing = Direction::left;
    const auto is_marked = [&](int tile) {
        fixture.battle.enemy().wind_up.reset();
        const auto calm = fixture.pictures_over({tile * 30, 150});
        fixture.battle.enemy().wind_up = one_tick;
        return fixture.pictures_over({tile * 30, 150}) != calm;
    };
    CHECK(is_marked(4));
    CHECK(is_marked(7));
    CHECK_FALSE(is_marked(1));
}

TEST_CASE("a tank shows its explosive shells, its wind-up and its reload") {
    BattleSceneFixture fixture({"", "", "", "", "P.......E"});
    const Pixel enemy{270, 140};
    const auto plain = fixture.pictures_over(enemy);
    give_explosives(fixture.battle.enemy(), 2);
    const auto armed = fixture.pictures_over(enemy);
    fixture.battle.enemy().wind_up = one_tick;
    CHECK(armed != plain);
    CHECK(fixture.pictures_over(enemy) != armed);
    const auto loaded = fixture.pictures_over({30, 140});
    fixture.battle.player().reload = 1s;
    CHECK(fixture.pictures_over({30, 140}) != loaded);
}

TEST_CASE("a kill throws debris, and its effects all end") {
    BattleSceneFixture fixture({"P.E", "", "", "", "", "", "", "", "..........E"});
    fixture.play(shoot(Direction::right), Ticks{3});
    CHECK(fixture.scene.effects.particles.size() > 40);
    fixture.play({}, 20s);
    CHECK((fixture.scene.effects.particles.empty() && fixture.scene.effects.puffs.empty() &&
           fixture.scene.effects.scorches.empty()));
}

TEST_CASE("a death shows who fired") {
    BattleSceneFixture fixture({"P.....E"});
    fixture.battle.commands[1] = shoot(Direction::left);
    fixture.play({}, 1s);
    REQUIRE(fixture.scene.killer_markers.size() == 1);
    CHECK(fixture.scene.killer_markers.front().tank == fixture.battle.enemy().id);
    CHECK(fixture.scene.killer_markers.front().shot_direction == Direction::left);
    const KillerMarker marker = fixture.scene.killer_markers.front();
    CHECK((marker.shot_from + towards(marker.shot_direction, marker.shot_length) ==
           position_of(hull_centre({0, 0}))));
}

TEST_CASE("two players wear their own paints and their numbers, and one alone wears no number") {
    BattleSceneFixture pair({"", "", "", "", "..P.......P"});
    pair.scene.view_settings.second_paint = pair.scene.view_settings.paint;
    const auto first = pair.pictures_over({90, 140});
    const auto second = pair.pictures_over({330, 140});
    pair.scene.view_settings.second_paint = Paint::white;
    CHECK(pair.pictures_over({90, 140}) == first);
    CHECK(pair.pictures_over({330, 140}) != second);
    CHECK(text_in(pair.picture()) == "12");
    CHECK(text_in(BattleSceneFixture({"P"}).picture()).empty());
}

TEST_CASE("each surface has its own sound, panned to where it was hit") {
    const DrawnBattle battle({"P"});
    std::set<sound::Effect> effects;
    for (const Surface surface : {Surface::edge, Surface::solid_wall, Surface::breakable_wall,
                                  Surface::armour, Surface::shield, Surface::shell})
        effects.insert(cue_for(battle.state, ShellStopped{.by = surface})->effect);
    CHECK(effects.size() == 6);
    CHECK(cue_for(battle.state, Blasted{hull_centre({1, 9}), 2})->pan < -0.5F);
    CHECK(cue_for(battle.state, Blasted{hull_centre({33, 9}), 2})->pan > 0.5F);
}

TEST_CASE("an enemy's wind-up is a warning only when its barrel points at a player") {
    DrawnBattle battle({"P.......E"});
    for (const Direction direction : directions) {
        battle.enemy().facing = direction;
        CHECK(is_warning(cue_for(battle.state, WindUpStarted{battle.enemy().id})->effect) ==
              (direction == Direction::left));
    }
}

TEST_CASE("the engine labours in mud") {
    DrawnBattle battle({"P...%%%%", "....%%%%"});
    CHECK(engine_load(battle.state, battle.player()) == sound::EngineLoad::idling);
    battle.hold(Direction::right, Ticks{15});
    CHECK(engine_load(battle.state, battle.player()) == sound::EngineLoad::driving);
    battle.hold(Direction::right, Ticks{40});
    CHECK(engine_load(battle.state, battle.player()) == sound::EngineLoad::labouring);
}

}
