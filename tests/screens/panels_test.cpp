#include "support/app/routes.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

constexpr std::string_view shooting_range = "@@@@\n@E.@\n@..@\n@..@\n@..@\n@P.@\n@..@\n@@@@\n";

struct AfterTheLastKill {
    ScratchFolder data;
    Player player{straight_into(data, shooting_range)};

    AfterTheLastKill() {
        Player::key(SDL_SCANCODE_SPACE, true);
        while (player.state().outcome == battle::Outcome::undecided) player.frame();
        Player::key(SDL_SCANCODE_SPACE, false);
        REQUIRE(player.state().outcome == battle::Outcome::won);
    }
};

Pixel place_of_finish() {
    AfterTheLastKill rehearsal;
    rehearsal.player.wait(2s);
    return rehearsal.player.centre_of(EndGame{});
}

}

TEST_CASE("tapping on after the last kill never ends the run") {
    const Pixel finish = place_of_finish();
    const Ticks gap = GENERATE(ticks(150ms), ticks(500ms), ticks(900ms));
    AfterTheLastKill won;
    for (Ticks mashed{}; mashed < 6s; mashed += gap) {
        won.player.tap(finish);
        won.player.wait(gap);
    }
    CHECK(won.player.screen() == (gap < ticks(600ms) ? "victory" : "end_game"));
}

TEST_CASE_METHOD(AfterTheLastKill, "keys mashed or held since the battle do nothing on the results") {
    Player::key(SDL_SCANCODE_DOWN, true);
    for (int press = 0; press < 20; ++press) {
        player.press(SDL_SCANCODE_SPACE);
        Player::push({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_DOWN}}});
        player.wait(ticks(200ms));
    }
    REQUIRE(player.screen() == "victory");
    player.wait(ticks(600ms));
    player.press(SDL_SCANCODE_SPACE);
    CHECK(player.state().level == 2);
}

TEST_CASE_METHOD(AfterTheLastKill, "ending a run asks, and Enter there keeps it") {
    player.wait(2s);
    choose_by_keys(player, {EndGame{}});
    REQUIRE(player.screen() == "end_game");
    player.wait(1s);
    player.press(SDL_SCANCODE_RETURN);
    CHECK(player.screen() == "victory");
    player.tap_each({EndGame{}, EndGame{}});
    CHECK(player.screen() == "game_over");
}

TEST_CASE_METHOD(AfterTheLastKill,
                 "closing a replay that was dropped during the victory delay leads to the results") {
    const ScratchFolder downloads;
    profile::write_replay(downloads / "friend.json", replay::BattleSession({.seed = 7}).recording());
    player.drop(downloads / "friend.json");
    player.wait_for_tasks();
    REQUIRE(player.screen() == "replay");
    player.press(SDL_SCANCODE_ESCAPE);
    player.wait(2s);
    CHECK(player.screen() == "victory");
    CHECK(player.state().level == 1);
}

TEST_CASE("fire mashed through a pause does not resume, and a tap during the count wastes no shell") {
    const ScratchFolder data;
    Player player(straight_into(data, quiet_field));
    player.wait(3s);
    player.press(SDL_SCANCODE_KP_ENTER);
    CHECK(player.tank().shots_fired == 1);
    player.wait(3s);
    player.press(SDL_SCANCODE_SPACE);
    Player::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player.press(SDL_SCANCODE_SPACE);
    REQUIRE(player.screen() == "pause");
    player.tap(Resume{});
    player.wait(4s);
    player.tap_each({Pause{}, Resume{}});
    player.tap(Pixel{300, 300});
    player.wait(3s);
    CHECK(player.tank().shots_fired == 2);
}

TEST_CASE("a double tap does not reach the next screen") {
    const ScratchFolder data;
    Player player(options_in(data));
    const Rect maps = find_button(player.game.stack().widgets(), OpenMaps{})->box;
    player.tap(OpenSetup{});
    player.wait(1s);
    const Pixel over_both = overlap(maps, find_button(player.game.stack().widgets(), Back{})->box).centre();
    player.tap(over_both);
    player.wait(ticks(100ms));
    player.tap(over_both);
    CHECK(player.screen() == "title");
    player.wait(ticks(200ms));
    player.tap(over_both);
    CHECK(player.screen() == "maps");
}

}
