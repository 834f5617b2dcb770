#include "voxel_tanks/scene/battle/battle_scene.hpp"

#include <set>

#include "scene_fixtures.hpp"
#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"
#include "voxel_tanks/voxel/resample.hpp"

using namespace vt;
using namespace vt::scene;
using namespace vt::test;

namespace {

int grey_of(Colour colour) {
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

Bitmap at_smallest_size(TankKind kind, Direction facing) {
    const voxel::Sprite sprite =
        voxel::bake(assembled_tank(art(), kind, Paint::cyan), {.turns = turns_of(facing)});
    return voxel::resampled(centred(sprite, 120), {48, 48});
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

TEST_CASE("ground baked in patches has no seams") {
    const Ground ground(Landscape(art(), Biome::ruins), {.terrain = generate_map(3, 1).terrain}, 7);
    const Bitmap whole = ground.picture_of({0, 0, field_tiles, field_tiles});
    Bitmap patched(whole.size());
    for (int y = 0; y < field_tiles; y += 6)
        for (int x = 0; x < field_tiles; x += 6)
            voxel::overlay(patched, ground.picture_of({x, y, 6, 6}), {x * 10, y * 30});
    CHECK((patched == whole));
}

TEST_CASE("each hit leaves a wall in a visibly different state") {
    BattleSceneFixture fixture({"", "", "", "", "P.......#", "........#"});
    std::set<std::set<Picture>> stages{fixture.pictures_over({255, 165})};
    for (int hit = 0; hit < 3; ++hit) {
        fixture.play(shoot(Direction::right), one_tick);
        fixture.play({}, 2s);
        stages.insert(fixture.pictures_over({255, 165}));
    }
    CHECK(stages.size() == 4);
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

TEST_CASE("the engine labours in mud") {
    DrawnBattle battle({"P...%%%%", "....%%%%"});
    CHECK(engine_load(battle.state, battle.player()) == sound::EngineLoad::idling);
    battle.hold(Direction::right, Ticks{15});
    CHECK(engine_load(battle.state, battle.player()) == sound::EngineLoad::driving);
    battle.hold(Direction::right, Ticks{40});
    CHECK(engine_load(battle.state, battle.player()) == sound::EngineLoad::labouring);
}
