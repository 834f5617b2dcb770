#include "voxel_tanks/ui/bindings.hpp"

#include "support/catch.hpp"

using namespace vt;
using namespace vt::ui;

TEST_CASE("each half of the keyboard drives by itself, and Enter fires in a tank but confirms in a menu") {
    const Bindings keys;
    CHECK(keys.meaning_of("W").source == Source::left_keys);
    CHECK(keys.meaning_of("Up").source == Source::right_keys);
    CHECK(keys.meaning_of("Return").in_a_tank == Intent::fire);
    CHECK(keys.meaning_of("Return").intent == Intent::confirm);
}

TEST_CASE("a rebound key takes over its action, and the old one is free") {
    Bindings keys;
    keys.bind(Action::right_up, "I");
    CHECK(keys.meaning_of("I").in_a_tank == Intent::up);
    CHECK(keys.meaning_of("I").source == Source::right_keys);
    CHECK(keys.meaning_of("Up").in_a_tank == Intent::none);
    CHECK(keys.meaning_of("Up").intent == Intent::up);
}

TEST_CASE("no binding takes away a key that the menus need") {
    Bindings keys;
    for (const char* reserved : {"Escape", "Backspace", "Tab", "F11"}) keys.bind(Action::left_fire, reserved);
    keys.bind(Action::sell, "Return");
    CHECK(keys == Bindings{});
}

TEST_CASE("two actions on one key name each other as rivals") {
    Bindings keys;
    for (const Action action : every<Action>()) CHECK_FALSE(keys.rival_of(action));
    keys.bind(Action::sell, "W");
    CHECK(keys.rival_of(Action::sell) == Action::left_up);
    CHECK(keys.rival_of(Action::left_up) == Action::sell);
}
