#pragma once

#include "../widgets/game_labels.hpp"
#include "../widgets/parts.hpp"
#include "screen_factories.hpp"
#include "voxel_tanks/screens/common/screen.hpp"

namespace vt::screens {

inline constexpr Ticks first_moments = ticks(400ms);

class MenuScreen : public Screen {
public:
    using Screen::Screen;

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        lay_out(widgets, canvas(), layout());
        return widgets;
    }

protected:
    virtual Element layout() const = 0;

    ui::Canvas canvas() const { return ui::Canvas::for_menu(input().viewport); }
    bool upright() const { return canvas().upright(); }
    Element side_by_side_or_stacked(Gap gap, Elements parts) const {
        return upright() ? column(gap, std::move(parts)) : row(gap, std::move(parts));
    }
    Element back_button() const {
        return ActionSet<Back>::button(Back{}, {.text = text("back"), .symbol = Symbol::left});
    }
    Element footer(const Elements& buttons = {}) const {
        return row(Gap::large,
                   joined({back_button().width(upright() ? narrow_back_width : wide_back_width), spacer()},
                          buttons));
    }
    Element copy_seed_button(Seed seed) const {
        return ActionSet<Copy>::button(Copy{}, {.text = seed_text(services().texts, seed),
                                                .symbol = Symbol::copy,
                                                .face = theme::panel,
                                                .size = TextSize::small,
                                                .quiet = true});
    }

    template <class Change>
    void change_settings(Change change) const {
        services().profile.change_settings(change);
    }
};

inline Transition open_screen(ScreenPointer screen) {
    return {Transition::Kind::open, std::move(screen)};
}

}
