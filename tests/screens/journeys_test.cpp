#include <fmt/format.h>

#include "support/app/player.hpp"
#include "support/app/routes.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

void swipe(const Player& player, Direction direction, int reach, bool lift) {
    constexpr Pixel rest{60, 300};
    const Pixel end = rest + Pixel{step_x(direction) * reach, step_y(direction) * reach};
    player.finger(SDL_FINGERDOWN, rest);
    player.finger(SDL_FINGERMOTION, end);
    if (lift) player.finger(SDL_FINGERUP, end);
}

void fight_by_fingers(Player& player) {
    player.fight([&](const battle::TankCommand& wanted) {
        swipe(player, wanted.heading.value_or(player.tank().facing), wanted.drive ? 40 : 24, !wanted.drive);
        if (!wanted.fire) return;
        player.finger(SDL_FINGERDOWN, {600, 400}, 1);
        player.finger(SDL_FINGERUP, {600, 400}, 1);
    });
}

}

TEST_CASE("with keys only: title, setup, play, end, name, restart, see the score") {
    const ScratchFolder data;
    Score score = 0;
    {
        Player player(options_in(data));
        choose_by_keys(player,
                       {OpenSetup{}, ChoosePaint{battle::Paint::blue}, ChooseDifficulty{Difficulty::easy}});
        walk_by_keys(player, StepEnemies{-1});
        player.press(SDL_SCANCODE_LEFT);
        while (player.game.stack().focus() != Play{Mode::battle}) player.press(SDL_SCANCODE_TAB);
        player.press(SDL_SCANCODE_RETURN);
        REQUIRE(enemy_count(player.state()) == 2);
        player.fight_by_keys();
        REQUIRE(player.screen() == "victory");
        player.wait_for_tasks();
        CHECK(profile::read_scores(data.path()).rows().at(0).score == player.state().score);
        player.press(SDL_SCANCODE_RETURN);
        REQUIRE(player.state().level == 2);
        player.wait_for_defeat();
        REQUIRE(player.screen() == "game_over");
        score = player.state().score;
        CHECK_THAT(player.reads(), mentions(score_cell(score) + "New record!"));
        choose_by_keys(player, {EnterName{}});
        for (const auto& [code, letter] : {std::pair{SDL_SCANCODE_W, 'W'},
                                           {SDL_SCANCODE_SPACE, ' '},
                                           {SDL_SCANCODE_A, 'a'},
                                           {SDL_SCANCODE_P, 'p'}})
            player.type(code, letter);
        player.press(SDL_SCANCODE_BACKSPACE);
        player.press(SDL_SCANCODE_RETURN);
        CHECK(player.screen() == "scores");
        player.close_window();
        CHECK_FALSE(player.game.is_running());
    }
    app::Options any_seed = options_in(data);
    any_seed.launch.seed.reset();
    Player returning(any_seed);
    CHECK_THAT(returning.reads(), mentions("Easy · 2 enemies"));
    choose_by_keys(returning, {OpenScores{}, OpenBest{0}});
    CHECK_THAT(returning.reads(), mentions("|1|W a|"));
    CHECK_THAT(returning.reads(), mentions("|2" + score_cell(score) + "2|3|"));
    CHECK(profile::Profile(data.path()).settings().paint == battle::Paint::blue);
}

TEST_CASE("with fingers only: title, setup, play, end, name, restart, see the score") {
    const ScratchFolder data;
    Score score = 0;
    {
        Player player(options_in(data));
        player.tap_each({OpenSetup{}, ChooseDifficulty{Difficulty::easy}, StepEnemies{-1},
                         ChoosePaint{battle::Paint::pink}, Play{Mode::battle}});
        CHECK_THAT(player.reads(), mentions("Swipe"));
        player.tap(Pause{});
        player.tap(Resume{});
        fight_by_fingers(player);
        REQUIRE(player.screen() == "victory");
        score = player.state().score;
        player.tap_each({EndGame{}, EndGame{}});
        player.wait(1s);
        CHECK_THAT(player.reads(), mentions("New record"));
        player.tap_each({EnterName{}, TypeLetter{1}, TypeLetter{14}, TypeLetter{0}, EraseLetter{},
                         AcceptEntry{}, Back{}, LeaveGame{}, Quit{}});
        CHECK_FALSE(player.game.is_running());
    }
    Player returning(options_in(data));
    returning.tap_each({OpenScores{}, OpenLatest{0}});
    CHECK_THAT(returning.reads(), mentions("|1|BO|"));
    CHECK_THAT(returning.reads(), mentions(score_cell(score)));
}

TEST_CASE("one press reaches a game from the title, and another game from the end") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.launch.enemies = 20;
    Player player(options);
    player.press(SDL_SCANCODE_RETURN);
    REQUIRE(player.screen() == "battle");
    player.wait(3s);
    player.press(SDL_SCANCODE_UP);
    player.wait_for_defeat();
    REQUIRE(player.screen() == "game_over");
    player.press(SDL_SCANCODE_SPACE);
    CHECK(player.screen() == "battle");
    CHECK(player.tank().lives == 3);
}

TEST_CASE("closing the window in mid-game stores the score so far, unless it is practice") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.mode = Mode::battle;
    options.launch.level = GENERATE(1, 2);
    Player player(options);
    ai::Bot adviser(ai::BotKind::expert, player.state(), {}, 1);
    while (player.state().score == 0 && player.screen() == "battle") {
        const battle::TankCommand wanted = adviser.command(player.state(), {});
        for (const Direction direction : directions)
            Player::key(arrow_keys[index_of(direction)], wanted.heading == direction);
        Player::key(SDL_SCANCODE_SPACE, wanted.fire);
        player.frame();
    }
    player.close_window();
    CHECK(profile::read_scores(data.path()).rows().size() == (options.launch.level == 1 ? 1U : 0U));
}

TEST_CASE("settings and the window's size are remembered") {
    const ScratchFolder data;
    {
        Player player(options_in(data));
        player.tap_each({OpenSettings{}, StepMusic{-1}, StepEffects{1}, Toggle{Switch::reduced_motion},
                         Toggle{Switch::aim_line}});
        Player::resize({700, 650});
        player.frame();
        player.close_window();
    }
    const profile::Settings settings = profile::Profile(data.path()).settings();
    CHECK(std::tuple{settings.music_volume, settings.effects_volume, settings.full_motion,
                     settings.aim_line} == std::tuple{6, 9, false, false});
    app::Options options = options_in(data);
    options.window.reset();
    CHECK(Player(options).game.viewport().size == Size{700, 650});
}

TEST_CASE("hints teach each thing as it first matters, and only once") {
    const ScratchFolder data;
    const app::Options options = straight_into(
        data, "@@@@..............\n@E.@..............\n@..@.P.......%%%.#\n@@@@.........%%%.#\n");
    {
        Player player(options);
        CHECK_THAT(player.reads(), mentions("Arrows or WASD to drive"));
        Player::key(SDL_SCANCODE_RIGHT, true);
        player.wait(4s);
        Player::key(SDL_SCANCODE_RIGHT, false);
        CHECK_THAT(player.reads(), mentions("Space fires"));
        player.press(SDL_SCANCODE_SPACE);
        player.wait(2s);
        CHECK_THAT(player.reads(), mentions("Brick falls"));
        Player::key(SDL_SCANCODE_RIGHT, true);
        player.wait(ticks(700ms));
        Player::key(SDL_SCANCODE_RIGHT, false);
        player.wait(4s);
        CHECK_THAT(player.reads(), mentions("Mud halves"));
        player.wait(5s);
        CHECK_THAT(player.reads(), mentions("crate"));
        player.close_window();
    }
    CHECK_THAT(Player(options).reads(), !mentions("Arrows or WASD to drive"));
}

TEST_CASE("a damaged score file is reported on screen and on the terminal") {
    const ScratchFolder data;
    data.write("scores.json", "{oops");
    const Player player(options_in(data));
    CHECK_THAT(player.reads(), mentions("scores.json was damaged"));
    CHECK_THAT(player.errors.str(), mentions("scores.damaged-1.json"));
}

}
