#pragma once

#include <array>
#include <optional>
#include <string>

#include "voxel_tanks/ui/input.hpp"

namespace vt::ui {

enum class Action : std::uint8_t {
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
constexpr auto names_of(Action) {
    return name_list("left_up", "left_right", "left_down", "left_left", "left_fire", "right_up",
                     "right_right", "right_down", "right_left", "right_fire", "cannon", "gatling", "mortar",
                     "frost", "twin", "aim", "sell", "undo", "speed", "auto", "pause");
}

constexpr Action driving_action(Source half, Intent intent) {
    return static_cast<Action>(index_of(half == Source::left_keys ? Action::left_up : Action::right_up) +
                               index_of(intent));
}

constexpr std::optional<Source> keyboard_half_of(Action action) {
    if (action > Action::right_fire) return std::nullopt;
    return action < Action::right_up ? Source::left_keys : Source::right_keys;
}

class Bindings {
public:
    Bindings();

    static bool may_bind(Action action, std::string_view key);
    void bind(Action action, std::string_view key);

    const std::string& key_of(Action action) const { return keys_[index_of(action)]; }
    std::optional<Action> rival_of(Action action) const;
    KeyPressed meaning_of(std::string_view key) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::string, count_of<Action>> keys_;
};

}
