#include "voxel_tanks/game/battle/seats.hpp"

namespace vt::game {

bool is_unplugged(ui::Source source, const ui::InputState& devices) {
    return device_of(source) == ui::Device::gamepad && std::ranges::count(devices.gamepads, source) == 0;
}

std::optional<int> seat_without_gamepad(const profile::Settings& settings, const ui::InputState& devices) {
    for (int seat = 0; seat < battle::most_players; ++seat)
        if (is_unplugged(settings.seats[seat], devices)) return seat;
    return std::nullopt;
}

void give_keys_to_seats_without_gamepads(profile::Settings& settings, const ui::InputState& devices) {
    for (ui::Source& source : settings.seats)
        if (is_unplugged(source, devices))
            source = std::ranges::count(settings.seats, ui::Source::left_keys) == 0 ? ui::Source::left_keys
                                                                                    : ui::Source::right_keys;
}

}
