#include "voxel_tanks/ui/input/bindings.hpp"

#include <set>

#include "support/catch.hpp"

namespace vt::test::ui_tests {

using namespace ui;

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

TEST_CASE("binding a key that is in use swaps the two keys") {
    Bindings keys;
    CHECK(keys.bind(Control::left_fire, "W") == Control::left_up);
    CHECK(keys.meaning_of("W").driving_intent == Intent::fire);
    CHECK(keys.meaning_of("Space").driving_intent == Intent::up);
}

TEST_CASE("whichever key is taken, every action keeps a key of its own that it may use") {
    for (const Control control : every<Control>()) {
        for (const Control other : every<Control>()) {
            Bindings keys;
            keys.bind(control, Bindings{}.key_of(other));
            std::set<std::string> used;
            for (const Control each : every<Control>())
                if (Bindings::may_bind(each, keys.key_of(each))) used.insert(keys.key_of(each));
            CHECK(used.size() == count_of<Control>);
        }
    }
}

TEST_CASE("the keypad's Enter and digits act as the main keys, until they are bound themselves") {
    Bindings keys;
    CHECK(keys.meaning_of("Keypad Enter").driving_intent == Intent::fire);
    CHECK(keys.meaning_of("Keypad Enter").source == Source::right_keys);
    CHECK(keys.meaning_of("Keypad 2").intent == Intent::second_slot);
    keys.bind(Control::right_down, "Keypad 2");
    CHECK(keys.meaning_of("Keypad 2").intent == Intent::down);
}

}
