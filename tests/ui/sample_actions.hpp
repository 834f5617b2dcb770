#pragma once

#include "voxel_tanks/ui/action_set.hpp"

namespace vt::test::ui_tests {

inline namespace sample_actions {

template <class Action>
void is_action(Action);

struct Start {};
struct Stop {};

struct ChooseSize {
    int size;
};

struct StepCount {
    int step;
};

}

using SampleActions = ui::ActionSet<int, Start, ChooseSize, StepCount>;

inline ui::Widgets laid_out(const ui::Element& root) {
    ui::Widgets widgets;
    lay_out(widgets, ui::Canvas({0, 0, 300, 300}, {300, 300}), root);
    return widgets;
}

}
