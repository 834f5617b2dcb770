#include <set>

#include "sample_actions.hpp"
#include "support/catch.hpp"
#include "voxel_tanks/ui/input/key_repeat.hpp"
#include "voxel_tanks/ui/navigator.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::test::ui_tests {

using namespace ui;

namespace {

Widgets sample_menu() {
    const Elements sizes = times(3, [](int size) {
        return SampleActions::button(ChooseSize{size},
                                     {.role = size == 2 ? ButtonRole::chosen : ButtonRole::choice});
    });
    const Element count =
        SampleActions::stepper(StepCount{-1}, StepCount{1}, spacer(), {.can_go_down = false});
    return laid_out(column(
        Gap::none, {row(Gap::medium, sizes).grow(), row(Gap::none, {count.width(170), spacer()}).grow(),
                    SampleActions::button(Start{}, {}).height(50), spacer().height(50)}));
}

int presses_while_held(Navigator& navigator, const Widgets& widgets, Ticks time) {
    int presses = 0;
    for (; running(time); count_down(time)) presses += navigator.tick(widgets).activated ? 1 : 0;
    return presses;
}

}

TEST_CASE("arrows enter a group of choices at the chosen one, and choose as they move along it") {
    Navigator navigator(StepCount{-1});
    CHECK_FALSE(navigator.press(sample_menu(), {.intent = Intent::up}).activated);
    CHECK(navigator.focus() == ChooseSize{2});
    CHECK(navigator.press(sample_menu(), {.intent = Intent::left}).activated == ChooseSize{1});
}

TEST_CASE("left and right work a stepper, as far as it goes") {
    Navigator navigator(StepCount{-1});
    CHECK(navigator.press(sample_menu(), {.intent = Intent::right}).activated == StepCount{1});
    CHECK_FALSE(navigator.press(sample_menu(), {.intent = Intent::left}).activated);
}

TEST_CASE("a key still held from the game does not press a button") {
    Navigator navigator(Start{});
    CHECK_FALSE(navigator.press(sample_menu(), {.intent = Intent::fire, .repeated = true}).activated);
    CHECK(navigator.press(sample_menu(), {.intent = Intent::fire}).activated == Start{});
}

TEST_CASE("a button belongs to the finger that pressed it, and sliding off cancels the press") {
    Navigator navigator(std::nullopt);
    const auto touch = [&](int finger, PointerPhase what, Pixel at) {
        return navigator.point(sample_menu(), {PointerId{finger}, what, at}).activated;
    };
    CHECK_FALSE(touch(1, PointerPhase::down, {50, 220}));
    CHECK_FALSE(touch(2, PointerPhase::up, {50, 220}));
    CHECK(touch(1, PointerPhase::up, {60, 225}) == Start{});
    touch(1, PointerPhase::down, {50, 220});
    CHECK_FALSE(touch(1, PointerPhase::up, {50, 290}));
}

TEST_CASE("a tap that slides 4 mm off a button still presses it, on a dense display too") {
    const Viewport viewport{.pixels_per_inch = GENERATE(96.0F, 280.0F)};
    const Pixel edge{50, find_button(sample_menu(), Start{})->box.bottom() - 1};
    const Pixel beyond = edge + Pixel{0, rounded(Density(viewport, Device::touch).pixels({4}))};
    Navigator navigator(std::nullopt);
    navigator.point(sample_menu(), {PointerId{1}, PointerPhase::down, edge}, viewport);
    CHECK(navigator.point(sample_menu(), {PointerId{1}, PointerPhase::up, beyond}, viewport).activated ==
          Start{});
}

TEST_CASE("the next touch stops a stepper whose finger never lifted") {
    Navigator navigator(std::nullopt);
    navigator.point(sample_menu(), {PointerId{1}, PointerPhase::down, {150, 120}});
    navigator.point(sample_menu(), {PointerId{2}, PointerPhase::down, {50, 290}});
    CHECK(presses_while_held(navigator, sample_menu(), 1s) == 0);
}

TEST_CASE("placeholders are filled by name, and what fills them stays text") {
    const Texts texts(Texts::Strings{{"greeting", "{rank}: {name}"}, {"broken", "{nobody}"}});
    CHECK(texts("greeting", {{"name", "{rank}"}, {"rank", 2}}) == "2: {rank}");
    CHECK_THAT(refusal_of([&] { texts("broken"); }), mentions("nobody"));
    CHECK_THAT(refusal_of([&] { texts("absent"); }), mentions("absent"));
}

TEST_CASE("a held stepper repeats, and does not act once more as the finger lifts") {
    Navigator navigator(std::nullopt);
    navigator.point(sample_menu(), {PointerId{1}, PointerPhase::down, {150, 120}});
    CHECK(presses_while_held(navigator, sample_menu(), 1s) == 7);
    CHECK_FALSE(navigator.point(sample_menu(), {PointerId{1}, PointerPhase::up, {150, 120}}).activated);
}

TEST_CASE("a stepper at its limit neither sinks nor repeats under a finger") {
    Navigator navigator(std::nullopt);
    navigator.point(sample_menu(), {PointerId{1}, PointerPhase::down, {20, 120}});
    CHECK_FALSE(navigator.highlight(Device::touch).pressed);
    CHECK(presses_while_held(navigator, sample_menu(), 1s) == 0);

    Widgets at_the_top = sample_menu();
    std::get<Button>(at_the_top.at(4).content).enabled = false;
    navigator.point(sample_menu(), {PointerId{1}, PointerPhase::down, {150, 120}});
    CHECK(presses_while_held(navigator, at_the_top, 1s) == 0);
}

TEST_CASE("a gamepad's held direction repeats until it is released") {
    GamepadRepeat repeat;
    const auto repeats_in_a_second = [&] {
        int repeats = 0;
        for (Ticks left = 1s; running(left); count_down(left)) repeats += repeat.tick() ? 1 : 0;
        return repeats;
    };
    repeat.watch(KeyPressed{.key = KeyId{7}, .intent = Intent::down, .source = Source::first_pad});
    CHECK(repeats_in_a_second() == 7);
    repeat.watch(KeyReleased{KeyId{7}});
    CHECK(repeats_in_a_second() == 0);
}

TEST_CASE("the accent marks the button that has the focus, and the main button when none has") {
    const Widgets menu =
        laid_out(column(Gap::medium, {SampleActions::button(Start{}, {.face = theme::accent}),
                                      SampleActions::button(ChooseSize{1}, {})}));
    const auto accented = [&](const Highlight& highlight) {
        DrawList list;
        draw_widgets(list, menu, highlight);
        std::set<const Widget*> buttons;
        for (const Drawing& drawing : list)
            if (const auto* fill = std::get_if<Fill>(&drawing);
                fill != nullptr && fill->colour == theme::accent)
                buttons.insert(button_at(menu, fill->box.centre()));
        return buttons;
    };
    CHECK(accented({}) == std::set{find_button(menu, Start{})});
    CHECK(accented({.focused = ChooseSize{1}}) == std::set{find_button(menu, ChooseSize{1})});
}

}
