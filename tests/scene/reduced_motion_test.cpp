#include <map>

#include "frame_recorder.hpp"
#include "support/catch.hpp"
#include "support/colour_vision.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/scene/battle/sounds.hpp"

namespace vt::test::scene_tests {

using namespace scene;

namespace {

struct MotionMeasure {
    bool shook = false;
    bool glowed = false;
    int most_pixels_lit_up = 0;
};

template <class Fixture>
MotionMeasure watch(Fixture& fixture, Ticks time) {
    MotionMeasure seen;
    FrameRecorder recorder;
    const Pixel at_rest = all_in<ui::Image>(fixture.picture(small_tile)).front().box.corner();
    recorder.render(fixture.picture(small_tile));
    for (; running(time); count_down(time)) {
        fixture.play({}, one_tick);
        const ui::DrawList list = fixture.picture(small_tile);
        const std::vector<ui::Image> images = all_in<ui::Image>(list);
        recorder.render(list);
        seen.shook = seen.shook || images.front().box.corner() != at_rest;
        seen.glowed = seen.glowed || std::ranges::count(images, ui::Blend::add, &ui::Image::blend) > 0;
        seen.most_pixels_lit_up = std::max(seen.most_pixels_lit_up, recorder.pixels_lit_up());
    }
    return seen;
}

void check_motion(const MotionMeasure& seen, bool full_motion) {
    CAPTURE(full_motion, seen.most_pixels_lit_up);
    CHECK(seen.shook == full_motion);
    CHECK(seen.glowed == full_motion);
    CHECK((seen.most_pixels_lit_up > 2 * small_tile * small_tile) == full_motion);
}

template <class Fixture>
bool moves_by_itself(Fixture& fixture) {
    FrameRecorder recorder;
    const Bitmap first = recorder.render(fixture.picture(small_tile));
    for (int sample = 0; sample < 12; ++sample) {
        fixture.scene.clock += Ticks{7};
        if (recorder.render(fixture.picture(small_tile)) != first) return true;
    }
    return false;
}

}

TEST_CASE("reduced motion takes every shake, glow and flash out of a battle") {
    const bool full_motion = GENERATE(true, false);
    BattleSceneFixture fixture(
        {"", "", "", "", "..P.......#.E", "..........#..", "", "", "", "..E.......@", "..........@"});
    fixture.scene.view_settings.full_motion = full_motion;
    give_explosives(fixture.battle.player(), 3);
    fixture.battle.commands[2] = shoot(Direction::right);
    fixture.play(shoot(Direction::right), one_tick);
    check_motion(watch(fixture, 1s), full_motion);
    CHECK_FALSE(fixture.battle.enemy().alive);
}

TEST_CASE("reduced motion takes every shake, glow and flash out of a defense") {
    const bool full_motion = GENERATE(true, false);
    DefenseSceneFixture fixture(6);
    fixture.scene.full_motion = full_motion;
    fixture.arm_every_pad(4);
    fixture.state.build_state.gold = 100'000;
    fixture.play({defense::StartWave{}}, 1s);
    while (fixture.state.kills == 0) fixture.play({}, one_tick);
    fixture.play({defense::BuyTwin{
                     std::ranges::find(fixture.state.build_state.pads, false, &defense::Pad::buried)->id}},
                 one_tick);
    animate(fixture.scene, fixture.state, {defense::BaseHit{1}});
    check_motion(watch(fixture, 2s), full_motion);
}

TEST_CASE("with reduced motion nothing pulses, blinks or twinkles while the game stands still") {
    const bool full_motion = GENERATE(true, false);
    BattleSceneFixture battle({"", "", "..P...C..~~~~", ".........~~~~", ".........~~~~", "..E"},
                              Biome::ruins);
    battle.scene.view_settings.full_motion = full_motion;
    battle.battle.player().shield = Ticks{30};
    battle.battle.enemy().wind_up = Ticks{5};
    CHECK(moves_by_itself(battle) == full_motion);

    DefenseSceneFixture defense(1);
    defense.scene.full_motion = full_motion;
    defense.placement = {.cursor = defense::PadId{}, .held = defense::Tower{}};
    CHECK(moves_by_itself(defense) == full_motion);
}

TEST_CASE("a shake bares no dark strip at the edge of the field") {
    BattleSceneFixture fixture({"", "", "", "", "....P...E"}, Biome::snow);
    fixture.scene.effects.shake_offset = GENERATE(Vec3{4, 4}, Vec3{-4, -4});
    FrameRecorder recorder;
    const Bitmap& frame = recorder.render(fixture.picture(small_tile));
    const int last = FrameRecorder::view.width - 1;
    for (const Pixel edge : {Pixel{0, 0}, Pixel{0, 90}, Pixel{90, 0}, Pixel{last, 90}, Pixel{90, last}})
        CHECK(frame.at(edge.x, edge.y).blue > opaque / 3);
}

TEST_CASE("what is heard on the battlefield is also seen, even with reduced motion") {
    const Point at = hull_centre({12, 12});
    const TankId enemy{1};
    const Events events{ShellFired{first_player, hull_centre({4, 4}), Direction::up, 0},
                        ShellStopped{.at = at, .by = Surface::edge},
                        ShellStopped{.at = at, .by = Surface::solid_wall},
                        ShellStopped{.at = at, .by = Surface::breakable_wall},
                        ShellStopped{.at = at, .by = Surface::armour},
                        ShellStopped{.at = at, .by = Surface::shield},
                        ShellStopped{.at = at, .by = Surface::shell},
                        WallHit{{12, 12}, 0},
                        Blasted{at, 2},
                        CrateCollected{first_player, at},
                        CrateCollected{enemy, at},
                        TankDestroyed{enemy, first_player, at, 100},
                        TankDestroyed{first_player, enemy, at, 0}};
    BattleSceneFixture fixture({"", "", "", "", "....P"});
    fixture.scene.view_settings.full_motion = false;
    FrameRecorder recorder;
    for (const Event& event : events) {
        CAPTURE(event.index());
        CHECK(cue_for(fixture.battle.state, event));
        fixture.play({}, 17s);
        const Bitmap before = recorder.render(fixture.picture(small_tile));
        fixture.play({}, one_tick);
        REQUIRE((recorder.render(fixture.picture(small_tile)) == before));
        animate(fixture.scene, fixture.battle.state, {event});
        CHECK((recorder.render(fixture.picture(small_tile)) != before));
    }
}

TEST_CASE("what is heard in a defense is also seen, even with reduced motion") {
    using enum defense::TowerKind;
    const Point at = hull_centre({12, 12});
    const defense::PadId pad{};
    const defense::Events events{defense::TowerFired{pad, cannon, at}, defense::TowerFired{pad, gatling, at},
                                 defense::TowerFired{pad, mortar, at}, defense::TowerFired{pad, frost, at},
                                 defense::AttackerKilled{{}, at},      defense::BaseHit{1},
                                 defense::WaveCleared{1, 20},          defense::GameOver{}};
    DefenseSceneFixture fixture(1);
    fixture.scene.full_motion = false;
    for (const defense::Event& event : events) {
        CAPTURE(event.index());
        CHECK(cue_for(fixture.state, event));
        fixture.play({}, 3s);
        const std::size_t drawings = fixture.picture().size();
        animate(fixture.scene, fixture.state, {event});
        CHECK(fixture.picture().size() > drawings);
    }
}

}
