#include <csignal>

#include "support/app/player.hpp"

namespace vt::test::app_tests {

using namespace playing;

TEST_CASE("a size remembered from a larger screen is fitted to this one, and stays remembered") {
    const ScratchFolder data;
    data.write("settings.json",
               R"({"format":"voxel-tanks-settings","version":1,"window":{"width":2560,"height":1440}})");
    app::Options options = options_in(data);
    options.window.reset();
    Player player(options);
    SDL_Rect screen{};
    SDL_GetDisplayUsableBounds(0, &screen);
    CHECK(player.game.viewport().size.width <= screen.w);
    CHECK(player.game.viewport().size.height < screen.h);
    player.close_window();
    CHECK(profile::Profile(data.path()).settings().window == Size{2560, 1440});
}

TEST_CASE("the size of a window that fills the screen is not remembered") {
    const ScratchFolder data;
    Player player(options_in(data));
    Player::resize({800, 600});
    player.frame();
    SDL_Rect screen{};
    SDL_GetDisplayUsableBounds(0, &screen);
    Player::resize({screen.w, screen.h - 24});
    player.frame();
    CHECK(player.game.profile().settings().window == Size{800, 600});
}

TEST_CASE("the screen may blank in the menus and while paused, but not during play") {
    const ScratchFolder data;
    Player player(options_in(data));
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    player.tap(Play{Mode::battle});
    player.wait(1s);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    player.tap(Pause{});
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("closing the terminal saves the game, unless it was started with nohup") {
    const bool nohup = GENERATE(true, false);
    std::signal(SIGHUP, nohup ? SIG_IGN : SIG_DFL);
    // SDL leaves a signal alone that already has a handler, as Catch gives this one.
    std::signal(SIGTERM, SIG_DFL);
    const ScratchFolder data;
    Player player(straight_into(data, quiet_field));
    player.wait(4s);
    player.press(SDL_SCANCODE_SPACE);
    std::raise(SIGHUP);
    player.frame();
    REQUIRE(player.game.is_running() == nohup);
    if (!nohup) CHECK(profile::Profile(data.path()).saves().list().size() == 1);
}

}
