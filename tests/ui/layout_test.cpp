#include "sample_actions.hpp"
#include "support/catch.hpp"
#include "voxel_tanks/ui/list.hpp"

namespace vt::test::ui_tests {

using namespace ui;

namespace {

using Boxes = std::vector<Rect>;

Element block() {
    return panel({});
}

Boxes boxes_of(const Element& root) {
    Boxes boxes;
    for (const Widget& widget : laid_out(root)) boxes.push_back(widget.box);
    return boxes;
}

std::vector<int> items_shown(ScrollPosition& position, const ListShape& shape) {
    std::vector<int> items;
    laid_out(scrolling_list(position, shape, Gap::none, [&](int item) {
        items.push_back(item);
        return block();
    }));
    return items;
}

template <class Action>
constexpr bool makes_a_button = requires { SampleActions::button(Action{}, {}); };

}

TEST_CASE("a row shares what its fixed children leave, by weight") {
    CHECK(boxes_of(row(Gap::huge, {block().width(50), block(), block().grow(2)})) ==
          Boxes{{0, 0, 50, 300}, {70, 0, 70, 300}, {160, 0, 140, 300}});
}

TEST_CASE("children of a fixed size are centred, and an absent one takes no gap") {
    CHECK(boxes_of(column(Gap::huge, {block().square(40), only_if(false, block()), block().height(40)})) ==
          Boxes{{130, 100, 40, 40}, {0, 160, 300, 40}});
}

TEST_CASE("a panel is as high as its content and padding") {
    CHECK(boxes_of(column(Gap::none, {panel(block().height(10).padded(Gap::huge)), spacer()})) ==
          Boxes{{0, 0, 300, 50}, {20, 20, 260, 10}});
}

TEST_CASE("a grid keeps its columns in a short last row") {
    CHECK(boxes_of(grid(2, Gap::huge, {block(), block(), block()})) ==
          Boxes{{0, 0, 140, 140}, {160, 0, 140, 140}, {0, 160, 140, 140}});
}

TEST_CASE("a list builds only the rows in view, and follows an item that it is asked to reveal") {
    ScrollPosition position;
    CHECK(items_shown(position, {3'000, 2, 2}) == std::vector{0, 1, 2, 3});
    position.reveal(1'001);
    CHECK(items_shown(position, {3'000, 2, 2}) == std::vector{998, 999, 1'000, 1'001});
    CHECK(items_shown(position, {6, 2, 2}) == std::vector{2, 3, 4, 5});
}

TEST_CASE("a flung list glides on, and stops at its end") {
    ScrollPosition position;
    position.fit({10, 1, 4});
    position.drag_by(1.3F);
    position.fling(5);
    for (int tick = 0; tick < ticks_per_second; ++tick) position.glide();
    CHECK(position.is_at_rest());
    CHECK(position.first_item() == 6);
}

TEST_CASE(
    "an action reaches the handler of its type with its value, and a screen has no button for another's") {
    const auto handled = [](Action action) {
        return SampleActions::dispatch(
            action, [](Start) { return -1; }, [](ChooseSize chosen) { return chosen.size; },
            [](StepCount) {});
    };
    CHECK(handled(Start{}) == -1);
    CHECK(handled(ChooseSize{7}) == 7);
    CHECK(Action(ChooseSize{1}) != StepCount{1});
    STATIC_REQUIRE(makes_a_button<Start> && !makes_a_button<Stop>);
}

}
