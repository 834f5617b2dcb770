#pragma once

#include <array>
#include <optional>
#include <string>

#include "voxel_tanks/ui/input/input.hpp"

namespace vt::ui {

enum class Control : std::uint8_t {
    left_up,
    left_right,
    left_down,
    left_left,
    left_fire,
    right_up,
    right_right,
    right_down,
    right_left,
    right_fire,
    cannon,
    gatling,
    mortar,
    frost,
    twin,
    aim,
    sell,
    undo,
    speed,
    automatic,
    pause
};
constexpr auto names_of(Control) {
    return name_list("left_up", "left_right", "left_down", "left_left", "left_fire", "right_up",
                     "right_right", "right_down", "right_left", "right_fire", "cannon", "gatling", "mortar",
                     "frost", "twin", "aim", "sell", "undo", "speed", "auto", "pause");
}

constexpr Control driving_control(Source half, Intent intent) {
    return static_cast<Control>(index_of(half == Source::left_keys ? Control::left_up : Control::right_up) +
                                index_of(intent));
}

constexpr std::optional<Source> keyboard_half_of(Control control) {
    if (control > Control::right_fire) return std::nullopt;
    return control < Control::right_up ? Source::left_keys : Source::right_keys;
}

class Bindings {
public:
    Bindings();

    static bool may_bind(Control control, std::string_view key);
    std::optional<Control> bind(Control control, std::string_view key);

    const std::string& key_of(Control control) const { return keys_[index_of(control)]; }
    KeyPressed meaning_of(std::string_view key) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::optional<Control> control_on(std::string_view key) const;
    std::string unused_letter() const;

    std::array<std::string, count_of<Control>> keys_;
};

}
