#include <set>

#include "support/catch.hpp"
#include "support/drawn_battle.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/scene/battle_presenter.hpp"
#include "voxel_tanks/scene/battle_sounds.hpp"
#include "voxel_tanks/storage/assets.hpp"
#include "voxel_tanks/voxel/resample.hpp"

using namespace vt;
using namespace vt::scene;
using namespace vt::test;

namespace {

const voxel::Library& art() {
    static const voxel::Library library = storage::read_art(project_path("assets"));
    return library;
}

int grey_of(Colour colour) {
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

Bitmap at_smallest_size(TankKind kind, Direction facing) {
    const voxel::Sprite sprite =
        voxel::bake(assembled_tank(art(), kind, Paint::cyan), {.turns = turns_of(facing)});
    Bitmap centred({120, 120});
    voxel::overlay(centred, *sprite.picture, Pixel{60, 60} - sprite.origin);
    return voxel::resampled(centred, {48, 48});
}

int outline_difference(const Bitmap& one, const Bitmap& other) {
    int differing = 0;
    for (std::size_t index = 0; index < one.cells().size(); ++index)
        differing += (one.cells()[index].alpha > 127) != (other.cells()[index].alpha > 127) ? 1 : 0;
    return differing;
}

int distance_between(Colour one, Colour other) {
    return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
           std::abs(one.blue - other.blue);
}

struct Staged {
    explicit Staged(const Drawing& rows)
        : battle(rows), scene(scene_for(sprites, battle.state, battle.rules, Land::meadow)) {
        while (!scene.field.is_baked()) picture();
    }

    void play(const TankCommand& command, Ticks time) {
        for (; running(time); count_down(time)) {
            battle.tick(command);
            animate(scene, battle.state, std::exchange(battle.events, {}));
        }
    }

    ui::DrawList picture() {
        ui::DrawList list;
        draw(list, scene, battle.state, {.view = {0, 0, 1080, 1080}, .tile = 30}, 1);
        return list;
    }

    std::vector<ui::Image> images() {
        std::vector<ui::Image> found;
        for (const ui::Drawing& drawing : picture())
            if (const auto* image = std::get_if<ui::Image>(&drawing)) found.push_back(*image);
        return found;
    }

    std::string writing() {
        std::string written;
        for (const ui::Drawing& drawing : picture())
            if (const auto* text = std::get_if<ui::Text>(&drawing)) written += text->text;
        return written;
    }

    std::set<Picture> pictures_over(Pixel pixel) {
        std::set<Picture> found;
        for (const ui::Image& image : images())
            if (image.box.holds(pixel)) found.insert(image.picture);
        return found;
    }

    Sprites sprites{art()};
    DrawnBattle battle;
    BattleScene scene;
};

}

TEST_CASE("each behaviour has its own colour, and none of the eight paints is like one") {
    CHECK(every<Paint>().size() == 8);
    for (const TankKind kind : behaviours) {
        for (const TankKind other : behaviours)
            if (other != kind) CHECK(distance_between(colour_of(kind, {}), colour_of(other, {})) > 120);
        for (const Paint paint : every<Paint>())
            CHECK(distance_between(colour_of(kind, {}), colour_of(paint)) > 110);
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

TEST_CASE("levels move through four landscapes in which the terrains keep apart") {
    std::set<Land> lands;
    for (int level = 1; level <= 4; ++level) {
        const Landscape landscape(art(), *lands.insert(land_of_level(level)).first);
        for (const Colour other : {landscape.mud, landscape.water, landscape.brick})
            CHECK(distance_between(landscape.ground, other) > 100);
    }
    CHECK(lands.size() == 4);
}

TEST_CASE("ground baked in patches has no seams") {
    const Ground ground(Landscape(art(), Land::ruins), {.terrain = generate_map(3, 1).terrain}, 7);
    const Bitmap whole = ground.picture_of({0, 0, field_tiles, field_tiles});
    Bitmap patched(whole.size());
    for (int y = 0; y < field_tiles; y += 6)
        for (int x = 0; x < field_tiles; x += 6)
            voxel::overlay(patched, ground.picture_of({x, y, 6, 6}), {x * 10, y * 30});
    CHECK((patched == whole));
}

TEST_CASE("each hit leaves a wall in a visibly different stage") {
    Staged staged({"", "", "", "", "P.......#", "........#"});
    std::set<std::set<Picture>> stages{staged.pictures_over({255, 165})};
    for (int hit = 0; hit < 3; ++hit) {
        staged.play(shoot(Direction::right), one_tick);
        staged.play({}, 2s);
        stages.insert(staged.pictures_over({255, 165}));
    }
    CHECK(stages.size() == 4);
}

TEST_CASE("a tank shows its explosive shells, its wind-up and its reload") {
    Staged staged({"", "", "", "", "P.......E"});
    const Pixel enemy{270, 140};
    const auto plain = staged.pictures_over(enemy);
    give_explosives(staged.battle.enemy(), 2);
    const auto armed = staged.pictures_over(enemy);
    staged.battle.enemy().wind_up = one_tick;
    CHECK(armed != plain);
    CHECK(staged.pictures_over(enemy) != armed);
    const auto loaded = staged.pictures_over({30, 140});
    staged.battle.player().reload = 1s;
    CHECK(staged.pictures_over({30, 140}) != loaded);
}

TEST_CASE("a kill shakes and flashes unless that is switched off, and its effects all end") {
    const bool lively = GENERATE(true, false);
    Staged staged({"P.E", "", "", "", "", "", "", "", "..........E"});
    staged.scene.presentation.shake_and_flashes = lively;
    staged.play(shoot(Direction::right), Ticks{3});
    const std::vector<ui::Image> images = staged.images();
    CHECK((images.front().box.corner() != Pixel{}) == lively);
    CHECK((std::ranges::count(images, ui::Blend::add, &ui::Image::blend) > 0) == lively);
    CHECK(staged.scene.effects.chips.size() > 40);
    staged.play({}, 20s);
    CHECK((staged.scene.effects.chips.empty() && staged.scene.effects.clouds.empty() &&
           staged.scene.effects.scars.empty()));
}

TEST_CASE("a death shows who fired") {
    Staged staged({"P.....E"});
    staged.battle.commands[1] = shoot(Direction::left);
    staged.play({}, 1s);
    REQUIRE(staged.scene.culprits.size() == 1);
    CHECK(staged.scene.culprits.front().tank == staged.battle.enemy().id);
}

TEST_CASE("two players wear their own paints and their numbers, and one alone wears no number") {
    Staged pair({"", "", "", "", "..P.......P"});
    pair.scene.presentation.second_paint = pair.scene.presentation.paint;
    const auto first = pair.pictures_over({90, 140});
    const auto second = pair.pictures_over({330, 140});
    pair.scene.presentation.second_paint = Paint::white;
    CHECK(pair.pictures_over({90, 140}) == first);
    CHECK(pair.pictures_over({330, 140}) != second);
    CHECK(pair.writing() == "12");
    CHECK(Staged({"P"}).writing().empty());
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
