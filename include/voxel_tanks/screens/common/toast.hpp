#pragma once

#include "voxel_tanks/screens/common/context.hpp"
#include "voxel_tanks/ui/widget.hpp"

namespace vt::screens {

class Toast {
public:
    explicit Toast(Context& context) : context_(context) {}

    void tick(bool over_game);
    bool is_shown(bool over_game) const { return message(over_game).has_value(); }
    void add_to(ui::Widgets& widgets, bool over_game) const;

private:
    std::optional<game::Message> message(bool over_game) const;

    Context& context_;
    std::optional<game::Message> announced_;
    std::size_t notices_shown_ = 0;
    Ticks age_{};
};

}
