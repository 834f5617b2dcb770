#include "voxel_tanks/ui/input/driving.hpp"

#include "support/catch.hpp"

namespace vt::test::ui_tests {

using namespace ui;

namespace {

KeyPressed key_for(Direction direction) {
    return {static_cast<KeyId>(direction), static_cast<Intent>(direction)};
}

struct Hand {
    DrivingGestures gestures;
    float density = 1;

    void touch(int finger, PointerPhase what, int x, int y) {
        gestures.handle({PointerId{finger}, what, {x, y}}, {.pixels_per_inch = 96 * density});
    }
    void steer_up() {
        touch(1, PointerPhase::down, 100, 100);
        touch(1, PointerPhase::moved, 100, 40);
    }
    void tap_at(int x, int y) {
        touch(2, PointerPhase::down, x, y);
        touch(2, PointerPhase::up, x, y);
        REQUIRE(gestures.take().fire);
    }
    bool fires_within(Ticks time) {
        bool fired = false;
        for (; running(time); count_down(time)) fired = gestures.take().fire || fired;
        return fired;
    }
    Driving after(Ticks time) {
        for (; running(time); count_down(time)) gestures.take();
        return gestures.take();
    }
};

}

TEST_CASE("the newest held key wins, and on its release the older takes over") {
    for (const Direction older : directions) {
        for (const Direction newer : directions) {
            if (older == newer) continue;
            DrivingKeys keys;
            keys.press(key_for(older));
            keys.press(key_for(newer));
            keys.press({key_for(older).key, key_for(older).intent, true});
            CHECK(keys.take().heading == newer);
            keys.release(key_for(newer).key);
            CHECK(keys.take().heading == older);
            keys.release(key_for(older).key);
            CHECK_FALSE(keys.take().drive);
        }
    }
}

TEST_CASE("a press shorter than a tick is kept until a tick takes it") {
    DrivingKeys keys;
    keys.press({KeyId{9}, Intent::fire});
    keys.release(KeyId{9});
    CHECK(keys.take().fire);
    CHECK_FALSE(keys.take().fire);
}

TEST_CASE("a swipe drives for as long as the finger stays down, follows it like a stick, and never fires") {
    Hand hand;
    hand.touch(1, PointerPhase::down, 100, 100);
    hand.touch(1, PointerPhase::moved, 400, 105);
    CHECK_FALSE(hand.gestures.take().fire);
    const Driving held = hand.after(5s);
    CHECK((held.drive && held.heading == Direction::right));
    hand.touch(1, PointerPhase::moved, 330, 105);
    CHECK(hand.gestures.take().heading == Direction::left);
    hand.touch(1, PointerPhase::up, 330, 105);
    const Driving lifted = hand.gestures.take();
    CHECK_FALSE((lifted.drive || lifted.fire || lifted.flick));
}

TEST_CASE("a quick flick asks for one tank length, and a very short one only turns") {
    const int reach = GENERATE(24, 60);
    Hand hand;
    hand.touch(1, PointerPhase::down, 100, 100);
    hand.touch(1, PointerPhase::up, 100, 100 + reach);
    const Driving driving = hand.gestures.take();
    CHECK(driving.heading == Direction::down);
    CHECK(driving.flick.has_value() == (reach == 60));
    CHECK_FALSE(driving.fire);
}

TEST_CASE("a tap fires once, even if the finger slides 18 points, on any density of display") {
    Hand hand{.density = GENERATE(1.0F, 2.5F)};
    hand.touch(1, PointerPhase::down, 100, 100);
    hand.touch(1, PointerPhase::up, 100 + rounded(18 * hand.density), 100);
    const Driving tapped = hand.gestures.take();
    CHECK((tapped.fire && !tapped.heading));
    CHECK_FALSE(hand.gestures.take().fire);
}

TEST_CASE("a second finger's tap fires, even if it slides 7 mm, while the first keeps steering") {
    Hand hand;
    hand.steer_up();
    hand.touch(2, PointerPhase::down, 900, 500);
    hand.touch(2, PointerPhase::up, 927, 500);
    const Driving both = hand.gestures.take();
    CHECK((both.fire && both.drive && both.heading == Direction::up));
    CHECK_FALSE(hand.gestures.take().fire);
}

TEST_CASE("a second finger held where it last tapped fires within a quarter second, and until it lifts") {
    Hand hand;
    hand.tap_at(900, 500);
    hand.steer_up();
    hand.touch(2, PointerPhase::down, 920, 520);
    CHECK(hand.after(ticks(250ms)).fire);
    CHECK(hand.after(2s).fire);
    hand.touch(2, PointerPhase::up, 920, 520);
    CHECK_FALSE(hand.gestures.take().fire);
}

TEST_CASE("a slow drag of the mouse steers, since a mouse has no palm") {
    DrivingGestures gestures;
    for (int x = 0; x < 60; ++x) {
        gestures.handle({first_mouse_button,
                         x == 0 ? PointerPhase::down : PointerPhase::moved,
                         {x / 2, 0},
                         Device::mouse},
                        {});
        gestures.take();
    }
    CHECK(gestures.take().heading == Direction::right);
}

TEST_CASE("a new swipe takes over from a finger that was never lifted") {
    Hand hand;
    hand.touch(1, PointerPhase::down, 100, 100);
    hand.touch(1, PointerPhase::moved, 100, 40);
    hand.touch(2, PointerPhase::down, 500, 500);
    hand.touch(2, PointerPhase::moved, 600, 500);
    CHECK(hand.after(1s).heading == Direction::right);
    hand.touch(2, PointerPhase::up, 600, 500);
    CHECK_FALSE(hand.gestures.take().drive);
}

TEST_CASE("a lingering press fires as it lifts, but a palm that rested for seconds does not") {
    const Ticks held = GENERATE(Ticks{40}, Ticks{2s}, Ticks{4s});
    Hand hand;
    hand.touch(1, PointerPhase::down, 100, 100);
    CHECK_FALSE(hand.after(held).fire);
    hand.touch(1, PointerPhase::up, 100, 100);
    CHECK(hand.gestures.take().fire == (held < 3s));
}

TEST_CASE("a fire thumb that lands first on its usual place fires as soon as the other thumb steers") {
    Hand hand;
    hand.tap_at(900, 500);
    hand.touch(2, PointerPhase::down, 900, 500);
    hand.after(ticks(300ms));
    hand.steer_up();
    const Driving both = hand.gestures.take();
    CHECK((both.fire && both.drive && both.heading == Direction::up));
}

TEST_CASE("a palm that lands just before a swipe, or during one, fires neither then nor as it lifts") {
    const bool lands_first = GENERATE(true, false);
    const bool has_tapped = GENERATE(true, false);
    Hand hand;
    if (has_tapped) hand.tap_at(900, 500);
    if (!lands_first) hand.steer_up();
    hand.touch(3, PointerPhase::down, 300, 400);
    if (lands_first) hand.steer_up();
    CHECK_FALSE(hand.fires_within(ticks(has_tapped ? 1100ms : 3100ms)));
    hand.touch(3, PointerPhase::up, 300, 400);
    const Driving lifted = hand.gestures.take();
    CHECK((!lifted.fire && lifted.heading == Direction::up));
}

TEST_CASE("the next tap stops a tank whose steering finger never lifted") {
    const auto [next, silence] = GENERATE(std::pair{1, Ticks{10}}, std::pair{2, Ticks{4s}});
    Hand hand;
    hand.touch(1, PointerPhase::down, 100, 100);
    hand.touch(1, PointerPhase::moved, 100, 40);
    REQUIRE(hand.after(silence).drive);
    hand.touch(next, PointerPhase::down, 500, 500);
    hand.touch(next, PointerPhase::up, 500, 500);
    const Driving recovered = hand.gestures.take();
    CHECK((recovered.fire && !recovered.drive));
}

TEST_CASE("a steering finger that only kept still drives on as soon as it stirs") {
    Hand hand;
    hand.touch(1, PointerPhase::down, 100, 100);
    hand.touch(1, PointerPhase::moved, 100, 40);
    hand.after(4s);
    hand.touch(2, PointerPhase::down, 500, 500);
    hand.touch(1, PointerPhase::moved, 101, 40);
    hand.touch(2, PointerPhase::up, 500, 500);
    const Driving both = hand.gestures.take();
    CHECK((both.fire && both.drive && both.heading == Direction::up));
}

}
