#pragma once

#include "voxel_tanks/ui/input/distance.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::ui {

int rows_to_scroll(const Input& input, int page);

class Scroller {
public:
    static bool scroll(const Widgets& widgets, const Input& input);
    static void make_way_for_focus(const Widgets& widgets, Action focus, Direction direction);

    bool point(const Widgets& widgets, const Pointer& pointer, const Viewport& viewport = {});
    void tick();
    void release_all();
    bool is_moving() const { return area_.has_value(); }

private:
    struct Drag {
        PointerId pointer{};
        int last_y = 0;
        bool scrolls = false;
        float rows_this_tick = 0;
        float rows_per_tick = 0;
    };

    void follow(Drag& drag, int y);

    std::optional<ScrollArea> area_;
    std::optional<Drag> drag_;
    int slop_ = 0;
};

}
