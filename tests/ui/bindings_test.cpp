#include "voxel_tanks/ui/bindings.hpp"

#include "support/catch.hpp"

using namespace vt;
using namespace vt::ui;

TEST_CASE("each half of the keyboard drives by itself, and Enter fires in a tank but confirms in a menu") {
    const Bindings keys;
    CHECK(keys.meaning_of("W").source == Source::left_keys);
    CHECK(keys.meaning_of("Up").source == Source::right_keys);
    CHECK(keys.meaning_of("Return").driving_intent == Intent::fire);
    CHECK(keys.meaning_of("Return").intent == Intent::confirm);
}

TEST_CASE("a rebound key takes over its action, and the old one is free") {
    Bindings keys;
    keys.bind(Control::right_up, "I");
    CHECK(keys.meaning_of("I").driving_intent == Intent::up);
    CHECK(keys.meaning_of("I").source == Source::right_keys);
    CHECK(keys.meaning_of("Up").driving_intent == Intent::none);
    CHECK(keys.meaning_of("Up").intent == Intent::up);
}

TEST_CASE("no binding takes away a key that the menus need") {
    Bindings keys;
    for (const char* reserved : {"Escape", "Backspace", "Tab", "F11"})
        keys.bind(Control::left_fire, reserved);
    keys.bind(Control::sell, "Return");
    CHECK(keys == Bindings{});
}

TEST_CASE("two actions on one key name each other as rivals") {
    Bindings keys;
    for (const Control control : every<Control>()) CHECK_FALSE(keys.conflict_of(control));
    keys.bind(Control::sell, "W");
    CHECK(keys.conflict_of(Control::sell) == Control::left_up);
    CHECK(keys.conflict_of(Control::left_up) == Control::sell);
}
