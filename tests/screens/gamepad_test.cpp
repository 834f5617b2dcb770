#include "support/app/routes.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

struct WithPad {
    ScratchFolder data;
    Player player{straight_into(data, quiet_field)};
    std::optional<VirtualPad> pad{std::in_place};

    WithPad() {
        player.frame();
        click(SDL_CONTROLLER_BUTTON_START);
        player.wait(3s);
    }

    void click(SDL_GameControllerButton button) {
        pad->click(button);
        player.frame();
    }
};

}

TEST_CASE("with a gamepad only: setup, battle, name, replay, then towers, and quit") {
    const ScratchFolder data;
    Player player(options_in(data));
    const VirtualPad pad;
    const auto click = [&](SDL_GameControllerButton button) {
        pad.click(button);
        player.frame();
    };
    player.frame();
    choose_by_pad(player, pad, {OpenSetup{}, ChooseDifficulty{Difficulty::easy}, Play{Mode::battle}});
    CHECK_THAT(player.reads(), mentions("stick"));
    player.fight([&](const battle::TankCommand& wanted) { pad.steer(wanted); });
    REQUIRE(player.screen() == "victory");
    choose_by_pad(player, pad, {EndGame{}, EndGame{}});
    player.wait(1s);
    choose_by_pad(player, pad, {EnterName{}, TypeLetter{15}, TypeLetter{0}, TypeLetter{3}, AcceptEntry{}});
    CHECK_THAT(player.reads(), mentions("|1|PAD|"));
    choose_by_pad(player, pad, {WatchReplay{}});
    click(SDL_CONTROLLER_BUTTON_DPAD_UP);
    CHECK_THAT(player.reads(), mentions("|2×|"));
    for (int screens = 0; screens < 3; ++screens) click(SDL_CONTROLLER_BUTTON_B);

    choose_by_pad(player, pad, {Play{Mode::defense}});
    const defense::PadId cursor = player.defense().placement().cursor.value();
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
          SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X})
        click(button);
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    for (int doubling = 0; doubling < 3; ++doubling) pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    click(SDL_CONTROLLER_BUTTON_Y);
    CHECK(player.defense().state().build_state.pad(cursor).tower ==
          defense::Tower{
              .kind = defense::TowerKind::cannon, .level = 2, .aim = defense::TargetPriority::strongest});
    click(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    player.wait_for_defeat();
    choose_by_pad(player, pad, {LeaveGame{}, Quit{}});
    CHECK_FALSE(player.game.is_running());
    CHECK(profile::read_scores(data.path()).rows().size() == 2);
}

TEST_CASE_METHOD(WithPad, "pulling a gamepad out or plugging it in pauses, and what it held is let go") {
    pad->hold(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    player.wait(ticks(300ms));
    REQUIRE(player.tank().moving());
    pad.reset();
    player.frame();
    CHECK(player.screen() == "pause");
    CHECK_THAT(player.reads(), mentions("unplugged"));
    player.press(SDL_SCANCODE_ESCAPE);
    player.wait_for_count();
    player.wait(ticks(300ms));
    CHECK_FALSE(player.tank().moving());
    pad.emplace();
    player.frame();
    CHECK(player.screen() == "pause");
}

TEST_CASE_METHOD(WithPad, "a stick drives past its dead zone, and holds its heading near a diagonal") {
    const auto tilt = [&](int right, int down) {
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, right);
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, down);
        player.wait(ticks(300ms));
        return player.tank().moving() ? std::optional{player.tank().facing} : std::nullopt;
    };
    CHECK(tilt(8'000, 8'000) == std::nullopt);
    CHECK(tilt(23'000, 21'000) == Direction::right);
    CHECK(tilt(21'000, 23'000) == Direction::right);
    CHECK(tilt(9'000, 30'000) == Direction::down);
    CHECK(tilt(0, 0) == std::nullopt);
}

TEST_CASE_METHOD(WithPad, "a shot rumbles the gamepad, unless rumble is switched off") {
    click(SDL_CONTROLLER_BUTTON_B);
    CHECK(player.tank().shots_fired == 1);
    CHECK(pad->rumbles() == 1);
    click(SDL_CONTROLLER_BUTTON_START);
    choose_by_pad(player, *pad, {OpenSettings{}, Toggle{Switch::rumble}, Back{}, Resume{}});
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(0)), 0, 0, 0);
    player.wait_for_count();
    player.wait(2s);
    click(SDL_CONTROLLER_BUTTON_A);
    CHECK(player.tank().shots_fired == 2);
    CHECK(pad->rumbles() == 1);
}

TEST_CASE_METHOD(WithPad, "a direction held on a gamepad repeats in a menu") {
    click(SDL_CONTROLLER_BUTTON_START);
    choose_by_pad(player, *pad, {OpenSettings{}});
    walk_by_pad(player, *pad, StepMusic{1});
    pad->hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    player.wait(2s);
    CHECK(player.game.profile().settings().music_volume == 0);
}

}
