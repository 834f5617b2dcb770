#include "support/app/player.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

struct InBattle {
    ScratchFolder data;
    Player player{straight_into(data, quiet_field)};

    InBattle() { player.wait(3s); }

    bool tank_stands_still() {
        player.wait(ticks(200ms));
        const Point before = player.tank().position;
        player.wait(ticks(300ms));
        return player.screen() == "battle" && player.tank().position == before;
    }

    void hold_key_and_finger() {
        Player::key(SDL_SCANCODE_RIGHT, true);
        player.finger(SDL_FINGERDOWN, {100, 200});
        player.finger(SDL_FINGERMOTION, {200, 200});
        player.frame();
    }
};

}

TEST_CASE_METHOD(InBattle, "arrows and WASD drive, and a press shows on the very next frame") {
    constexpr std::array letter_keys{SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A};
    for (const auto& keys : {arrow_keys, letter_keys}) {
        for (const Direction direction :
             {Direction::right, Direction::down, Direction::left, Direction::up}) {
            const Point before = player.tank().position;
            Player::key(keys[index_of(direction)], true);
            player.frame();
            CHECK(player.tank().facing == direction);
            player.wait(ticks(400ms));
            Player::key(keys[index_of(direction)], false);
            CHECK(along(player.tank().position - before, direction) > tile_length);
        }
    }
}

TEST_CASE_METHOD(InBattle, "space fires on the very next frame, and holding it keeps firing") {
    Player::key(SDL_SCANCODE_SPACE, true);
    player.frame();
    CHECK(player.tank().shots_fired == 1);
    player.wait(4s);
    CHECK(player.tank().shots_fired == 3);
}

TEST_CASE_METHOD(InBattle, "Esc pauses, and Esc again resumes the same game after a count") {
    const SDL_Scancode code = GENERATE(SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P);
    player.press(code);
    const battle::State paused = player.state();
    player.wait(2s);
    CHECK(player.screen() == "pause");
    CHECK((player.state() == paused));
    player.press(code);
    CHECK(player.screen() == "battle");
    player.wait(game::ResumeCount::length - one_tick);
    CHECK((player.state() == paused));
    player.frame();
    CHECK(player.state().now == paused.now + one_tick);
}

TEST_CASE_METHOD(InBattle, "a key or finger released while paused does not stay down") {
    hold_key_and_finger();
    REQUIRE_FALSE(tank_stands_still());
    player.press(SDL_SCANCODE_ESCAPE);
    Player::key(SDL_SCANCODE_RIGHT, false);
    player.finger(SDL_FINGERUP, {200, 200});
    player.press(SDL_SCANCODE_ESCAPE);
    player.wait_for_count();
    CHECK(tank_stands_still());
}

TEST_CASE_METHOD(InBattle, "losing focus pauses, and releases every key and finger") {
    hold_key_and_finger();
    Player::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player.frame();
    CHECK(player.screen() == "pause");
    player.press(SDL_SCANCODE_RETURN);
    player.wait_for_count();
    CHECK(tank_stands_still());
}

TEST_CASE("a key released while dead or between levels does not stay down") {
    const ScratchFolder data;
    Player player(straight_into(data, "@@@@@@@@@@@@\nE.........P.\n............\n@@@@@@@@@@@@\n"));
    Player::key(SDL_SCANCODE_UP, true);
    while (player.tank().alive) player.wait(Ticks{5});
    Player::key(SDL_SCANCODE_UP, false);
    while (!player.tank().alive) player.frame();
    player.wait(ticks(500ms));
    CHECK(player.tank().standing > 1s);
    player.fight([](const battle::TankCommand& wanted) {
        if (wanted.heading) Player::key(arrow_keys[index_of(*wanted.heading)], true);
        Player::key(SDL_SCANCODE_SPACE, wanted.fire);
    });
    REQUIRE(player.screen() == "victory");
    for (const auto code : arrow_keys) Player::key(code, false);
    player.press(SDL_SCANCODE_RETURN);
    player.wait(ticks(3400ms));
    CHECK(player.tank().tile() == player.tank().home);
}

TEST_CASE_METHOD(InBattle, "a finger with its mouse twin acts once") {
    const auto twin_tap = [&](Pixel at) {
        Player::mouse(SDL_MOUSEBUTTONDOWN, at, SDL_TOUCH_MOUSEID);
        Player::mouse(SDL_MOUSEBUTTONUP, at, SDL_TOUCH_MOUSEID);
        player.tap(at);
    };
    twin_tap({300, 300});
    player.wait(3s);
    CHECK(player.tank().shots_fired == 1);
    twin_tap(player.centre_of(Pause{}));
    twin_tap(player.centre_of(OpenSettings{}));
    twin_tap(player.centre_of(StepMusic{-1}));
    player.close_window();
    CHECK(profile::Profile(data.path()).settings().music_volume == profile::Settings{}.music_volume - 1);
}

TEST_CASE_METHOD(InBattle, "the mouse can do whatever a finger does") {
    const auto drag = [&](Pixel from, Pixel to, Ticks held) {
        Player::mouse(SDL_MOUSEBUTTONDOWN, from);
        Player::mouse(SDL_MOUSEMOTION, to);
        player.wait(held);
        Player::mouse(SDL_MOUSEBUTTONUP, to);
        player.wait(1s);
    };
    const Tile start = player.tank().tile();
    drag({300, 200}, {300, 280}, Ticks{3});
    CHECK(player.tank().tile() == moved(start, Direction::down, 2));
    drag({300, 200}, {380, 200}, 1s);
    CHECK(player.tank().tile().x >= start.x + 5);
    CHECK(player.tank().shots_fired == 0);
    drag({300, 200}, {300, 200}, Ticks{3});
    CHECK(player.tank().shots_fired == 1);
    drag(player.centre_of(Pause{}), player.centre_of(Pause{}), Ticks{3});
    CHECK(player.screen() == "pause");
}

TEST_CASE_METHOD(InBattle, "F11 and Alt+Enter switch full screen") {
    const auto is_full_screen = [] {
        return (SDL_GetWindowFlags(only_window()) & SDL_WINDOW_FULLSCREEN) != 0;
    };
    player.press(SDL_SCANCODE_F11);
    CHECK(is_full_screen());
    Player::push(
        {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    player.frame();
    CHECK_FALSE(is_full_screen());
}

TEST_CASE("the game is the same at 15, 30, 60, 144 and 240 frames a second") {
    std::optional<battle::State> expected;
    for (const int rate : {15, 30, 60, 144, 240}) {
        const ScratchFolder data;
        app::Options options = options_in(data);
        options.launch.autoplay = true;
        Player player(options);
        for (int frame = 0; frame < 8 * rate; ++frame) player.frame(app::Flicks(1s) / rate);
        if (!expected) expected = player.state();
        CHECK(player.state().now > 7s);
        CHECK((player.state() == expected));
    }
}

TEST_CASE_METHOD(InBattle, "after a long stall the game catches up five ticks at most") {
    const Ticks before = player.state().now;
    player.frame(10s);
    CHECK(player.state().now - before == Ticks{5});
}

}
