#include "seat_lines.hpp"

#include "parts.hpp"
#include "voxel_tanks/game/battle/battle_view.hpp"
#include "voxel_tanks/game/control_texts.hpp"

namespace vt::screens {

ui::Element seat_lines(const game::Services& services) {
    constexpr int number_side = 20;
    const profile::Settings& settings = services.settings();
    return column(Gap::small, times(battle::most_players, [&](int seat) {
                      const ui::Source source = settings.seats[seat];
                      const Colour paint = scene::colour_of(game::paint_of_seat(settings, seat));
                      return row(Gap::snug,
                                 {well(centred(std::to_string(seat + 1), TextSize::body, theme::text), paint)
                                      .square(number_side),
                                  label(game::ControlTexts(services, device_of(source)).seat(source))})
                          .grow();
                  }));
}

}
