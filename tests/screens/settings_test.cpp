#include "support/app/routes.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

ui::Action key_button(ui::Control action) {
    return Rebind{action};
}

struct AtTheKeys {
    ScratchFolder data;
    Player player{straight_into(data, quiet_field)};

    AtTheKeys() { player.tap_each({Pause{}, OpenSettings{}, OpenKeys{}}); }

    void rebind(ui::Control action, SDL_Scancode key) {
        player.tap(key_button(action));
        player.press(key);
    }
};

}

TEST_CASE_METHOD(AtTheKeys,
                 "a rebound key takes over from the old one, is named in the hints, and is remembered") {
    rebind(ui::Control::left_fire, SDL_SCANCODE_LCTRL);
    rebind(ui::Control::right_right, SDL_SCANCODE_L);
    choose_by_keys(player, {Back{}, Back{}});
    CHECK_THAT(player.reads(), mentions("Left Ctrl to fire") && mentions("↑ ← ↓ L or WASD"));
    player.tap(Resume{});
    player.wait(3s);
    player.press(SDL_SCANCODE_SPACE);
    player.press(SDL_SCANCODE_RIGHT);
    CHECK(std::pair{player.tank().shots_fired, player.tank().facing} == std::pair{0, Direction::up});
    player.press(SDL_SCANCODE_LCTRL);
    player.press(SDL_SCANCODE_L);
    CHECK(std::pair{player.tank().shots_fired, player.tank().facing} == std::pair{1, Direction::right});
    player.close_window();
    CHECK(profile::Profile(data.path()).settings().keys.key_of(ui::Control::left_fire) == "Left Ctrl");
}

TEST_CASE_METHOD(AtTheKeys, "a key that is in use is swapped in words, until the defaults come back") {
    rebind(ui::Control::left_fire, SDL_SCANCODE_T);
    CHECK_THAT(player.reads(), mentions("Buy twin is now Space"));
    player.tap(ResetKeys{});
    CHECK_THAT(player.reads(), !mentions("is now"));
    CHECK(player.game.profile().settings().keys == ui::Bindings{});
}

TEST_CASE_METHOD(AtTheKeys, "the keys that menus need are refused, and Esc keeps the old key") {
    rebind(ui::Control::pause, GENERATE(SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP));
    CHECK_THAT(player.reads(), mentions("The menus need that key"));
    player.press(SDL_SCANCODE_ESCAPE);
    CHECK(player.screen() == "keys");
    CHECK(player.game.profile().settings().keys == ui::Bindings{});
}

TEST_CASE("a slower game speed slows the game, not the menus, and makes it practice") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenSettings{}, StepGameSpeed{-1}, StepGameSpeed{-1}, Back{}, Play{Mode::battle}});
    const Ticks before = player.state().now;
    player.wait(2s);
    CHECK(player.state().now - before == 1s);
    player.tap_each({Pause{}, OpenSettings{}, StepGameSpeed{1}, StepGameSpeed{1}, Back{}, EndGame{}});
    player.wait(2s);
    CHECK_THAT(player.reads(), mentions("Practice is not ranked"));
}

TEST_CASE("the language follows the system until one is chosen, and --lang wins for one run") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.language.reset();
    SDL_setenv("LANGUAGE", "", 1);
    SDL_setenv("LC_ALL", "hi_IN.UTF-8", 1);
    {
        Player player(options);
        CHECK_THAT(player.reads(), !mentions("Tank Battle"));
        player.tap_each({OpenSettings{}, NextLanguage{}, Back{}});
        CHECK_THAT(player.reads(), mentions("Tank Battle"));
    }
    options.language = ui::Language::hi;
    CHECK_THAT(Player(options).reads(), !mentions("Tank Battle"));
    options.language.reset();
    CHECK_THAT(Player(options).reads(), mentions("Tank Battle"));
    SDL_setenv("LC_ALL", "", 1);
}

TEST_CASE("a seed that is entered makes the map of that seed, and is shown") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenSetup{}, EnterSeed{}});
    for (const char typed : std::string("4x2")) player.type(SDL_SCANCODE_1, typed);
    player.tap_each({AcceptEntry{}, Play{Mode::battle}, Pause{}});
    CHECK((player.state().field.terrain == battle::generate_map(42, 1).terrain));
    CHECK_THAT(player.reads(), mentions("Seed 42"));
}

TEST_CASE("a seed too large to be one is refused in words") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenSetup{}, EnterSeed{}});
    for (int digit = 0; digit < 20; ++digit) player.tap(TypeLetter{8});
    CHECK_THAT(player.reads(),
               mentions("|" + std::string(19, '9') + "_|") && mentions("can't be part of a seed"));
}

}
