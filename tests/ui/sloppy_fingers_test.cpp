#include "support/catch.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/ui/input/driving.hpp"
#include "voxel_tanks/ui/input/input_guard.hpp"

namespace vt::test::ui_tests {

using namespace ui;

namespace {

constexpr Pixel left_thumb{400, 900};
constexpr Pixel right_thumb{2600, 900};
constexpr Pixel palm{2700, 1500};
constexpr Pixel spare_finger{1500, 900};
constexpr int fastest_creep_in_tenths_a_second = 140;

class SloppyHands {
public:
    explicit SloppyHands(Seed seed)
        : random(seed), viewport{.pixels_per_inch = real(random.between(96, 280))} {}

    void rest_a_palm() {
        palm_speed_ = random.between(0, fastest_creep_in_tenths_a_second);
        palm_heading_ = real(random.below(360));
        palm_ticks_ = 0;
        touch(PointerId{9}, PointerPhase::down, palm);
        wait(4s);
    }

    void lift_the_palm() {
        touch(PointerId{9}, PointerPhase::up, palm_position());
        palm_ticks_.reset();
        wait(one_tick);
    }

    void swipe_with_another_finger(Pixel from, Direction direction, Ticks hesitation) {
        const Pixel end = from + offset(random.between(100, 400), real(90 * static_cast<int>(direction)));
        touch(PointerId{2}, PointerPhase::down, from);
        wait(hesitation);
        slide(PointerId{2}, from, end, Ticks{random.between(1, 20)});
        wait(Ticks{random.below(60)});
        touch(PointerId{2}, PointerPhase::up, end);
    }

    void tap(Pixel at) {
        const Pixel end = at + offset(random.between(0, 48), real(random.below(360)));
        touch(PointerId{2}, PointerPhase::down, at);
        slide(PointerId{2}, at, end, Ticks{random.between(1, 120)});
        touch(PointerId{2}, PointerPhase::up, end);
        wait(one_tick);
    }

    void begin_swipe(Direction direction) {
        const float degrees = real(90 * static_cast<int>(direction) + random.between(-25, 25));
        const Pixel end = left_thumb + offset(random.between(65, 400), degrees);
        touch(PointerId{1}, PointerPhase::down, left_thumb);
        wait(Ticks{random.below(20)});
        slide(PointerId{1}, left_thumb, end, Ticks{random.between(1, 20)});
        steering_at_ = end;
    }

    void end_swipe() {
        touch(PointerId{1}, PointerPhase::up, std::exchange(steering_at_, std::nullopt).value());
        wait(one_tick);
    }

    void touch(PointerId finger, PointerPhase phase, Pixel at) {
        gestures_.handle({finger, phase, at}, viewport);
    }

    void wait(Ticks time) {
        for (; running(time); count_down(time)) {
            if (steering_at_ && random.chance(20)) touch(PointerId{1}, PointerPhase::moved, *steering_at_);
            if (palm_ticks_) {
                ++*palm_ticks_;
                touch(PointerId{9}, PointerPhase::moved, palm_position());
            }
            const Driving driving = gestures_.take();
            seen_.fire = seen_.fire || driving.fire;
            if (driving.heading) seen_.heading = driving.heading;
        }
    }

    Driving seen() { return std::exchange(seen_, {}); }

    Pixel offset(int tenths_of_a_millimetre, float degrees) const {
        const float pixels = real(tenths_of_a_millimetre) / 254 * viewport.pixels_per_inch;
        const float angle = degrees / 57.2958F;
        return {rounded(pixels * std::sin(angle)), rounded(-pixels * std::cos(angle))};
    }

    Random random;
    Viewport viewport;

private:
    Pixel palm_position() const {
        return palm + offset(palm_speed_ * palm_ticks_.value() / ticks_per_second, palm_heading_);
    }

    void slide(PointerId finger, Pixel from, Pixel to, Ticks time) {
        for (int step = 1; step <= time.count(); ++step) {
            touch(finger, PointerPhase::moved,
                  from + Pixel{(to.x - from.x) * step / time.count(), (to.y - from.y) * step / time.count()});
            wait(one_tick);
        }
    }

    DrivingGestures gestures_;
    Driving seen_;
    std::optional<Pixel> steering_at_;
    std::optional<int> palm_ticks_;
    int palm_speed_ = 0;
    float palm_heading_ = 0;
};

void check_tap(SloppyHands& hands) {
    hands.tap(right_thumb);
    const Driving seen = hands.seen();
    REQUIRE((seen.fire && !seen.heading));
}

void check_swipe(SloppyHands& hands, Direction direction) {
    hands.begin_swipe(direction);
    hands.wait(Ticks{hands.random.below(120)});
    hands.end_swipe();
    const Driving seen = hands.seen();
    REQUIRE((!seen.fire && seen.heading == direction));
}

void check_steering_then_tap(SloppyHands& hands, Direction direction) {
    hands.begin_swipe(direction);
    REQUIRE_FALSE(hands.seen().fire);
    hands.tap(right_thumb);
    hands.end_swipe();
    const Driving seen = hands.seen();
    REQUIRE((seen.fire && seen.heading == direction));
}

void check_press_then_steering(SloppyHands& hands, Direction direction) {
    hands.touch(PointerId{2}, PointerPhase::down, right_thumb);
    hands.wait(Ticks{hands.random.below(70)});
    hands.begin_swipe(direction);
    hands.wait(Ticks{hands.random.below(60)});
    hands.touch(PointerId{2}, PointerPhase::up, right_thumb);
    hands.end_swipe();
    const Driving seen = hands.seen();
    REQUIRE((seen.fire && seen.heading == direction));
}

void check_change_of_thumbs(SloppyHands& hands, Direction direction) {
    hands.begin_swipe(opposite(direction));
    if (hands.random.chance(50))
        hands.swipe_with_another_finger(right_thumb, direction, Ticks{hands.random.below(12)});
    else
        hands.swipe_with_another_finger(spare_finger, direction, Ticks{hands.random.below(40)});
    hands.end_swipe();
    const Driving seen = hands.seen();
    REQUIRE((!seen.fire && seen.heading == direction));
}

}

TEST_CASE("a palm that lands during a swipe and creeps at up to 14 mm a second neither fires nor steers") {
    for (Seed seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        SloppyHands hands(seed);
        const Direction direction = hands.random.pick(directions);
        hands.begin_swipe(direction);
        hands.rest_a_palm();
        hands.end_swipe();
        const Driving during = hands.seen();
        REQUIRE((!during.fire && during.heading == direction));
        hands.wait(2s);
        hands.lift_the_palm();
        const Driving after = hands.seen();
        REQUIRE_FALSE((after.fire || after.heading));
    }
}

TEST_CASE("with sloppy fingers and a resting palm, at 96 to 280 dpi, every tap fires and no swipe does") {
    for (Seed seed = 0; seed < 300; ++seed) {
        SloppyHands hands(seed);
        if (seed % 2 == 0) hands.rest_a_palm();
        for (int gesture = 0; gesture < 20; ++gesture) {
            CAPTURE(seed, gesture, hands.viewport.pixels_per_inch);
            const Direction direction = hands.random.pick(directions);
            switch (hands.random.below(5)) {
                case 0: check_tap(hands); break;
                case 1: check_swipe(hands, direction); break;
                case 2: check_steering_then_tap(hands, direction); break;
                case 3: check_change_of_thumbs(hands, direction); break;
                default: check_press_then_steering(hands, direction);
            }
            hands.wait(Ticks{hands.random.below(240)});
            const Driving between = hands.seen();
            REQUIRE_FALSE((between.fire || between.heading));
        }
    }
}

TEST_CASE(
    "sloppy mashing that began before a panel never reaches it, and the first press after a pause does") {
    for (Seed seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        SloppyHands hands(seed);
        InputGuard guard;
        const auto press_after = [&](Ticks gap) {
            for (; running(gap); count_down(gap)) guard.tick();
            const Pixel at =
                right_thumb + hands.offset(hands.random.below(90), real(hands.random.below(360)));
            return guard.admits(Pointer{.phase = PointerPhase::down, .at = at}, hands.viewport);
        };
        REQUIRE(press_after(one_tick));
        guard.raise(ticks(400ms));
        for (int press = 0; press < 30; ++press)
            REQUIRE_FALSE(press_after(Ticks{hands.random.between(4, 33)}));
        REQUIRE(press_after(ticks(700ms)));
    }
}

}
