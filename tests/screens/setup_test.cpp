#include "support/app/routes.hpp"

namespace vt::test::screens_tests {

using namespace playing;

TEST_CASE("a newcomer's first battle from the menus is on Easy, and waits for the first move") {
    const ScratchFolder data;
    Player player(options_in(data));
    CHECK_THAT(player.reads(), mentions("Easy · Seed 7|Tank") && mentions("Normal · Seed 7|Tower"));
    player.tap(Play{Mode::battle});
    player.wait(20s);
    CHECK(enemy_count(player.state()) == 3);
    CHECK(player.state().elapsed == Ticks::zero());
    CHECK_THAT(player.reads(), mentions("to drive"));
    player.press(SDL_SCANCODE_LEFT);
    CHECK(player.tank().facing == Direction::left);
    player.wait(1s);
    CHECK(player.state().elapsed > 1s);
}

TEST_CASE("a battle from the command line, or of a player who has driven, is on Normal and does not wait") {
    const ScratchFolder data;
    const bool from_command_line = GENERATE(true, false);
    app::Options options = options_in(data);
    if (from_command_line) options.mode = Mode::battle;
    Player player(options);
    if (!from_command_line) {
        player.game.profile().change_settings(
            [](profile::Settings& settings) { settings.hints_seen.insert(profile::Hint::drive); });
        player.tap(Play{Mode::battle});
    }
    player.wait(4s);
    CHECK(enemy_count(player.state()) == 5);
    CHECK(running(player.state().elapsed));
}

TEST_CASE("a newcomer who chooses Normal keeps it") {
    const ScratchFolder data;
    {
        Player player(options_in(data));
        player.tap_each({OpenSetup{}, ChooseDifficulty{Difficulty::normal}});
        player.close_window();
    }
    CHECK_THAT(Player(options_in(data)).reads(), mentions("Normal · Seed 7|Tank"));
}

TEST_CASE("the number of enemies follows the difficulty until it is chosen") {
    const ScratchFolder data;
    Player player(options_in(data));
    const profile::Settings& settings = player.game.profile().settings();
    player.tap_each({OpenSetup{}, ChooseDifficulty{Difficulty::hard}});
    CHECK(settings.enemies == 8);
    player.tap_each(
        {ChooseDifficulty{Difficulty::normal}, StepEnemies{-1}, ChooseDifficulty{Difficulty::easy}});
    CHECK(settings.enemies == 4);
    player.tap_each({StepEnemies{-1}, ChooseDifficulty{Difficulty::hard}});
    CHECK(settings.enemies == 3);
}

TEST_CASE("a defense says that it does not use the chosen map, before and as it starts") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.launch.map = battle::parse_map(quiet_field);
    Player player(options);
    player.tap(OpenSetup{Mode::defense});
    CHECK_THAT(player.reads(), mentions("Not your map"));
    player.tap(Play{Mode::defense});
    CHECK_THAT(player.reads(), mentions("Your map is for Tank Battle"));
}

TEST_CASE("two players wait for an absent gamepad, until it comes or they take keys") {
    const ScratchFolder data;
    Player player(options_in(data));
    choose_by_keys(player, {OpenTwoPlayers{}});
    player.tap_each({StepDevice{1, 1}, StepDevice{1, 1}, Play{Mode::battle}});
    player.press(SDL_SCANCODE_ESCAPE);
    player.wait(1s);
    CHECK(player.state().now == Ticks::zero());
    CHECK_THAT(player.reads(), mentions("gamepad of player 2"));
    const bool takes_keys = GENERATE(true, false);
    std::optional<VirtualPad> pad;
    if (takes_keys)
        player.tap(UseKeys{});
    else
        pad.emplace();
    player.frame();
    choose_by_keys(player, {Resume{}});
    CHECK(running(player.state().now));
    CHECK(player.game.profile().settings().seats.back() ==
          (takes_keys ? ui::Source::right_keys : ui::Source::first_pad));
}

}
