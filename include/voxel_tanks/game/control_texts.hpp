#pragma once

#include "voxel_tanks/game/services.hpp"

namespace vt::game {

class ControlTexts {
public:
    ControlTexts(const Services& services, ui::Device device) : services_(services), device_(device) {}

    std::string key(ui::Control control) const;
    std::string seat(ui::Source source) const;
    std::string with_keys(std::string_view group, std::string_view member) const;
    std::string for_device(std::string_view group) const { return with_keys(group, name_of(device_)); }

    std::string shortcut(ui::Control control) const;
    std::string start_wave_shortcut() const { return on_device(key(ui::Control::left_fire), "start"); }
    std::string confirm_shortcut() const { return on_device(services_.texts("key.enter"), "clear"); }
    std::string inspect_shortcut() const { return on_device(services_.texts("key.tab"), "inspect"); }

private:
    std::string driving_keys(ui::Source half) const;
    std::string tower_keys(std::size_t count) const;
    std::string on_device(const std::string& on_keyboard, std::string_view pad_use) const;

    const Services& services_;
    ui::Device device_;
};

std::optional<ui::Control> control_for(defense::OfferSlot slot);
std::string_view short_name_of(ui::Control control);

}
