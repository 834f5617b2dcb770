#include <set>

#include <fmt/format.h>

#include "support/app/defending.hpp"
#include "support/openings.hpp"

namespace vt::test::screens_tests {

using namespace playing;
using defense::PadId;

namespace {

constexpr PadId buried{20};

void check_score_after_restart(const ScratchFolder& data, const std::string& name, Score score) {
    Player returning(options_in(data));
    returning.tap_each({OpenScores{}, OpenTables{}});
    returning.tap(ShowScores{Mode::defense});
    CHECK(score > 0);
    CHECK_THAT(returning.reads(),
               mentions(fmt::format("|1|{}|", name)) && mentions(score_cell(score)) && mentions("Wave"));
}

}

TEST_CASE("Tower Defense with keys only: build, merge, hold out, lose, name, restart, see the score") {
    const ScratchFolder data;
    Score score = 0;
    {
        Player player(options_in(data));
        for (const auto code : {SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_1})
            player.press(code);
        const defense::State& state = player.defense().state();
        for (int step = 0; player.defense().placement().cursor == pad_a ||
                           state.build_state.pad(*player.defense().placement().cursor).buried;
             ++step)
            player.press(arrow_keys[step / 3 % 4]);
        const PadId second = *player.defense().placement().cursor;
        for (const auto code : {SDL_SCANCODE_1, SDL_SCANCODE_RETURN}) player.press(code);
        for (Random random(1); player.defense().placement().cursor != pad_a;)
            player.press(random.pick(arrow_keys));
        CHECK(player.defense().placement().result->level == 2);
        for (const auto code : {SDL_SCANCODE_RETURN, SDL_SCANCODE_E, SDL_SCANCODE_F, SDL_SCANCODE_F,
                                SDL_SCANCODE_F, SDL_SCANCODE_SPACE, SDL_SCANCODE_R})
            player.press(code);
        CHECK_FALSE(state.build_state.pad(second).tower);
        CHECK(state.build_state.pad(pad_a).tower->aim == defense::TargetPriority::strongest);
        player.wait_for_defeat();
        REQUIRE(player.screen() == "game_over");
        score = state.score;
        for (const auto code : {SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN})
            player.press(code);
        player.type(SDL_SCANCODE_T, 'T');
        player.press(SDL_SCANCODE_RETURN);
        player.close_window();
    }
    check_score_after_restart(data, "T", score);
}

TEST_CASE("Tower Defense with fingers only: build, merge, hold out, lose, name, restart, see the score") {
    const ScratchFolder data;
    Score score = 0;
    {
        app::Options options = options_in(data);
        options.window = GENERATE(Size{640, 480}, Size{480, 640});
        Player player(options);
        player.tap(Play{Mode::defense});
        drag(player, player.centre_of(offer_of(defense::TowerKind::cannon)), pixel_of(player, pad_a));
        player.tap(offer_of(defense::TowerKind::cannon));
        player.tap(pixel_of(player, pad_b));
        player.tap(MoveTower{});
        player.tap(pixel_of(player, pad_a));
        player.tap(pixel_of(player, pad_c));
        player.tap(offer_of(defense::TowerKind::frost));
        const defense::State& state = player.defense().state();
        CHECK(state.build_state.pad(pad_a).tower == defense::Tower{defense::TowerKind::cannon, 2});
        CHECK(state.build_state.pad(pad_c).tower == defense::Tower{defense::TowerKind::frost});
        player.tap_each({NextSpeed{}, NextSpeed{}, NextSpeed{}, StartWave{}, ToggleAutoStart{}});
        player.wait_for_defeat();
        score = state.score;
        player.tap_each({EnterName{}, TypeLetter{5}, AcceptEntry{}});
        player.close_window();
    }
    check_score_after_restart(data, "F", score);
}

TEST_CASE("arrows reach every pad") {
    const defense::Rules rules;
    for (Seed seed = 0; seed < 100; ++seed) {
        const defense::State state = test::opening_of({.seed = seed}, rules);
        game::DefenseControls controls(state, rules);
        std::set<PadId> reached;
        Random random(seed);
        for (int press = 0; press < 5'000; ++press) {
            controls.move_cursor(random.pick(directions));
            reached.insert(controls.cursor());
        }
        CHECK(reached.size() == state.build_state.pads.size());
    }
}

TEST_CASE_METHOD(Defending, "a lifted tower previews its merge, and a bad drop snaps back with the reason") {
    build(pad_a);
    build(pad_b);
    drag(player, pixel_of(player, pad_a), pixel_of(player, pad_b), false);
    CHECK(player.defense().placement().result->level == 2);
    player.finger(SDL_FINGERUP, pixel_of(player, buried));
    player.frame();
    CHECK((level_on(pad_a) == 1 && level_on(pad_b) == 1));
    CHECK_THAT(player.reads(), mentions("Clear the rubble"));
    drag(player, pixel_of(player, pad_a), {639, 479});
    CHECK((level_on(pad_a) == 1 && !player.defense().placement().held));
}

TEST_CASE("the opposite arrows lead back over the same pads") {
    const defense::Rules rules;
    for (Seed seed = 0; seed < 100; ++seed) {
        const defense::State state = test::opening_of({.seed = seed}, rules);
        game::DefenseControls controls(state, rules);
        Random random(seed);
        for (int walk = 0; walk < 100; ++walk) {
            const PadId start = controls.cursor();
            const Direction direction = random.pick(directions);
            controls.move_cursor(direction);
            if (controls.cursor() == start) continue;
            controls.move_cursor(opposite(direction));
            REQUIRE(controls.cursor() == start);
            controls.move_cursor(direction);
        }
    }
}

TEST_CASE_METHOD(Defending,
                 "in a wave, sliding taps on towers and pads change nothing, and MOVE or a drag does") {
    build(pad_a);
    build(pad_b);
    player.tap(StartWave{});
    for (const PadId pad : {pad_a, pad_b, pad_a, pad_c, pad_b}) {
        drag(player, pixel_of(player, pad), pixel_of(player, pad) + Pixel{18, 0});
        CHECK(player.defense().placement().selected == pad);
        CHECK(std::tuple{level_on(pad_a), level_on(pad_b), level_on(pad_c)} == std::tuple{1, 1, 0});
    }
    player.tap(MoveTower{});
    CHECK_THAT(player.reads(), mentions("Choose a pad"));
    player.tap(pixel_of(player, pad_c));
    CHECK(std::pair{level_on(pad_b), level_on(pad_c)} == std::pair{0, 1});
    drag(player, pixel_of(player, pad_c), pixel_of(player, pad_a));
    CHECK(level_on(pad_a) == 2);
}

TEST_CASE_METHOD(Defending, "a right click drops the chosen tower and buys nothing") {
    player.tap(offer_of(defense::TowerKind::cannon));
    const Pixel at = pixel_of(player, pad_a);
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
        Player::push({.button = {.type = type, .button = SDL_BUTTON_RIGHT, .x = at.x, .y = at.y}});
    player.frame();
    CHECK((level_on(pad_a) == 0 && !player.defense().placement().held));
}

TEST_CASE_METHOD(Defending, "the keypad's digits build") {
    player.press(SDL_SCANCODE_KP_1);
    CHECK(level_on(player.defense().placement().cursor.value()) == 1);
}

TEST_CASE_METHOD(Defending, "AUTO says that it waits while a tower is chosen, and goes on when it is not") {
    build(pad_a);
    player.tap(pixel_of(player, pad_a));
    player.tap(ToggleAutoStart{});
    player.wait(3s);
    CHECK(player.defense().state().phase == defense::Phase::preparation);
    CHECK_THAT(player.reads(), mentions("Auto waits"));
    player.tap(pixel_of(player, pad_a));
    player.frame();
    CHECK(player.defense().state().phase == defense::Phase::wave);
}

TEST_CASE("a continued defense keeps its speed and AUTO, and waits for the count") {
    const ScratchFolder data;
    {
        Player player(defending(data));
        player.tap_each({NextSpeed{}, NextSpeed{}, NextSpeed{}, ToggleAutoStart{}});
        player.close_window();
    }
    Player returning(options_in(data));
    returning.wait_for_tasks();
    returning.press(SDL_SCANCODE_RETURN);
    returning.wait_for_tasks();
    returning.press(SDL_SCANCODE_ESCAPE);
    returning.wait(1s);
    CHECK_THAT(returning.reads(), mentions("|8×|"));
    CHECK(returning.defense().state().phase == defense::Phase::preparation);
    returning.wait(1s);
    CHECK(returning.defense().state().phase == defense::Phase::wave);
}

TEST_CASE("a leak at high speed raises an alarm and drops to 1×, once in a wave") {
    const ScratchFolder data;
    Player player(defending(data, 24));
    player.tap_each({NextSpeed{}, NextSpeed{}, NextSpeed{}, StartWave{}});
    const defense::State& state = player.defense().state();
    while (state.lives > 15) player.frame();
    CHECK(state.lives > 10);
    CHECK_THAT(player.reads(), mentions("|1×|") && mentions("Base hit"));
    player.tap(NextSpeed{});
    while (state.lives > 5) player.frame();
    CHECK_THAT(player.reads(), mentions("|2×|"));
}

TEST_CASE_METHOD(Defending, "tapping two different towers in turn shows each, and only dragging swaps them") {
    build(pad_a, 0);
    build(pad_b, 3);
    player.tap(pixel_of(player, pad_a));
    player.tap(pixel_of(player, pad_b));
    CHECK(build_state().pad(pad_a).tower->kind == defense::TowerKind::cannon);
    CHECK(player.defense().placement().selected == pad_b);
    drag(player, pixel_of(player, pad_a), pixel_of(player, pad_b));
    CHECK(build_state().pad(pad_a).tower->kind == defense::TowerKind::frost);
}

TEST_CASE_METHOD(Defending,
                 "the mouse builds and merges as a finger does, and a mouse twin buys nothing more") {
    for (const Uint32 device : {Uint32{0}, SDL_TOUCH_MOUSEID, Uint32{0}}) {
        Player::mouse(SDL_MOUSEBUTTONDOWN, player.centre_of(offer_of(defense::TowerKind::cannon)), device);
        Player::mouse(SDL_MOUSEMOTION, pixel_of(player, pad_a), device);
        Player::mouse(SDL_MOUSEBUTTONUP, pixel_of(player, pad_a), device);
        player.frame();
    }
    CHECK((level_on(pad_a) == 2 && build_state().gold == 50));
}

TEST_CASE_METHOD(Defending, "gold spent in mid-drag by a second finger cannot be spent again") {
    build(pad_a);
    const Pixel twin = player.centre_of(BuyTwin{});
    player.finger(SDL_FINGERDOWN, twin, 1);
    player.frame();
    drag(player, player.centre_of(offer_of(defense::TowerKind::gatling)), pixel_of(player, pad_b), false);
    player.finger(SDL_FINGERUP, twin, 1);
    player.press(SDL_SCANCODE_T);
    player.finger(SDL_FINGERUP, pixel_of(player, pad_b));
    player.frame();
    CHECK((level_on(pad_a) == 2 && level_on(pad_b) == 0 && build_state().gold == 50));
    CHECK_THAT(player.reads(), mentions("Not enough gold"));
}

TEST_CASE_METHOD(Defending, "one slip does not sell a tower, and a sale can be undone between waves") {
    build(pad_a);
    player.tap(SellTower{});
    CHECK(level_on(pad_a) == 1);
    player.tap(SellTower{});
    CHECK(level_on(pad_a) == 0);
    player.tap(Undo{});
    CHECK((level_on(pad_a) == 1 && build_state().gold == 100));
}

TEST_CASE_METHOD(Defending, "a drag interrupted by lost focus loses no tower") {
    build(pad_a);
    drag(player, pixel_of(player, pad_a), pixel_of(player, pad_b), false);
    Player::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player.frame();
    player.tap(Resume{});
    player.finger(SDL_FINGERUP, pixel_of(player, pad_b));
    player.frame();
    CHECK((level_on(pad_a) == 1 && level_on(pad_b) == 0));
}

TEST_CASE_METHOD(Defending, "a touch goes to the nearest pad at every window size") {
    for (const Size size :
         {Size{641, 483}, Size{480, 640}, Size{900, 900}, Size{800, 1280}, Size{2560, 1000}}) {
        Player::resize(size);
        player.frame();
        const int slip = screens::lay_out_tools(player.game.viewport()).camera.tile;
        for (const defense::Pad& pad : build_state().pads) {
            player.tap(pixel_of(player, pad.id) + Pixel{slip, -slip});
            CHECK(player.defense().placement().selected == pad.id);
        }
    }
}

TEST_CASE("a wave has the same outcome at every speed") {
    std::set<std::tuple<Score, int, Ticks>> outcomes;
    for (int doublings = 0; doublings < 4; ++doublings) {
        const ScratchFolder data;
        Player player(defending(data, 3));
        for (int doubling = 0; doubling < doublings; ++doubling) player.press(SDL_SCANCODE_F);
        for (const auto code : {SDL_SCANCODE_2, SDL_SCANCODE_T, SDL_SCANCODE_SPACE}) player.press(code);
        const defense::State& state = player.defense().state();
        CHECK(state.wave_time == Ticks{1 << doublings});
        while (state.phase == defense::Phase::wave) player.wait(1s);
        outcomes.emplace(state.score, state.lives, state.wave_time);
    }
    CHECK(outcomes.size() == 1);
}

}
