#include "voxel_tanks/game/battle/player_controls.hpp"

#include "support/catch.hpp"
#include "support/drawn_battle.hpp"

namespace vt::test::game_tests {

using namespace battles;

namespace {

void flick_right(DrawnBattle& battle, int reach, Ticks lasting) {
    game::PlayerControls controls;
    const auto play = [&](Ticks time) {
        for (; running(time); count_down(time)) battle.tick(controls.take_command(battle.player()));
    };
    controls.handle(ui::Pointer{.phase = ui::PointerPhase::down, .at = {0, 0}}, {});
    controls.handle(ui::Pointer{.phase = ui::PointerPhase::moved, .at = {reach, 0}}, {});
    play(lasting);
    controls.handle(ui::Pointer{.phase = ui::PointerPhase::up, .at = {reach, 0}}, {});
    play(2s);
    CHECK_FALSE(controls.take_command(battle.player()).drive);
}

}

TEST_CASE("a quick flick moves the tank one length, on grass or in mud") {
    const std::string ground = GENERATE("......", "%%%%%%");
    DrawnBattle battle({"P" + ground, "." + ground});
    flick_right(battle, 80, GENERATE(Ticks{0}, Ticks{6}, Ticks{14}));
    CHECK(battle.player().position == hull_centre({2, 0}));
}

TEST_CASE("a very short flick only turns the tank") {
    DrawnBattle battle({"P"});
    flick_right(battle, 24, Ticks{10});
    CHECK(battle.player().facing == Direction::right);
    CHECK(battle.player().position == hull_centre({0, 0}));
}

TEST_CASE("a flick into a wall gives up") {
    DrawnBattle battle({"P..@", "...@"});
    flick_right(battle, 80, Ticks{5});
    CHECK(battle.player().position == hull_centre({1, 0}));
}

}
