#include "seat_lines.hpp"

#include "parts.hpp"
#include "voxel_tanks/game/battle_view.hpp"
#include "voxel_tanks/game/control_texts.hpp"

namespace vt::screens {

ui::Element seat_lines(const game::Services& services) {
    constexpr int number_width = 18;
    const profile::Settings& settings = services.settings();
    return column(
        Gap::small, times(battle::most_players, [&](int seat) {
            const ui::Source source = settings.seats[seat];
            const Colour paint = mixed(scene::colour_of(game::paint_of_seat(settings, seat)), white, 0.2F);
            return row(Gap::tiny,
                       {label(std::to_string(seat + 1), {TextSize::large, paint}).width(number_width),
                        label(game::ControlTexts(services, device_of(source)).seat(source))})
                .grow();
        }));
}

}
