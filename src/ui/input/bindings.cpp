#include "voxel_tanks/ui/input/bindings.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace vt::ui {
namespace {

struct KeyMeaning {
    std::string_view key;
    Intent intent;
};

constexpr auto default_keys = std::to_array<KeyMeaning>(
    {{"W", Intent::up},         {"D", Intent::right},       {"S", Intent::down},
     {"A", Intent::left},       {"Space", Intent::fire},    {"Up", Intent::up},
     {"Right", Intent::right},  {"Down", Intent::down},     {"Left", Intent::left},
     {"Return", Intent::fire},  {"1", Intent::first_slot},  {"2", Intent::second_slot},
     {"3", Intent::third_slot}, {"4", Intent::fourth_slot}, {"T", Intent::twin},
     {"E", Intent::aim},        {"X", Intent::sell},        {"U", Intent::undo},
     {"F", Intent::speed},      {"R", Intent::automatic},   {"P", Intent::pause}});
static_assert(default_keys.size() == count_of<Control>, "every action needs its usual key");

constexpr auto reserved_keys = std::to_array<KeyMeaning>({{"Escape", Intent::back},
                                                          {"Backspace", Intent::erase},
                                                          {"Tab", Intent::next},
                                                          {"F11", Intent::full_screen}});

constexpr auto menu_keys = std::to_array<KeyMeaning>({{"Up", Intent::up},
                                                      {"Right", Intent::right},
                                                      {"Down", Intent::down},
                                                      {"Left", Intent::left},
                                                      {"Return", Intent::confirm},
                                                      {"Keypad Enter", Intent::confirm}});

constexpr auto spare_keys = std::to_array<KeyMeaning>({{"[", Intent::previous_tool},
                                                       {"]", Intent::next_tool},
                                                       {"PageUp", Intent::previous_tool},
                                                       {"PageDown", Intent::next_tool},
                                                       {"Y", Intent::redo},
                                                       {"=", Intent::zoom_in},
                                                       {"Keypad +", Intent::zoom_in},
                                                       {"-", Intent::zoom_out},
                                                       {"Keypad -", Intent::zoom_out},
                                                       {"M", Intent::mission}});

std::optional<Intent> listed_in(std::span<const KeyMeaning> meanings, std::string_view key) {
    const auto found = std::ranges::find(meanings, key, &KeyMeaning::key);
    return found == meanings.end() ? std::nullopt : std::optional{found->intent};
}

std::string_view main_key_like(std::string_view key) {
    constexpr std::string_view keypad = "Keypad ";
    if (key == "Keypad Enter") return "Return";
    return key.starts_with(keypad) ? key.substr(keypad.size()) : key;
}

}

Bindings::Bindings() {
    std::ranges::transform(default_keys, keys_.begin(), &KeyMeaning::key);
}

bool Bindings::may_bind(Control control, std::string_view key) {
    const bool only_drives = keyboard_half_of(control) && control != Control::left_fire;
    return !key.empty() && !listed_in(reserved_keys, key) && (only_drives || !listed_in(menu_keys, key));
}

std::optional<Control> Bindings::bind(Control control, std::string_view key) {
    const std::optional<Control> displaced = control_on(key);
    if (!may_bind(control, key) || displaced == control) return std::nullopt;
    const std::string freed = std::exchange(keys_[index_of(control)], key);
    if (displaced) keys_[index_of(*displaced)] = may_bind(*displaced, freed) ? freed : unused_letter();
    return displaced;
}

std::optional<Control> Bindings::control_on(std::string_view key) const {
    const auto* bound = std::ranges::find(keys_, key);
    return bound == keys_.end() ? std::nullopt : std::optional{static_cast<Control>(bound - keys_.begin())};
}

std::string Bindings::unused_letter() const {
    std::string letter = "A";
    while (control_on(letter)) ++letter.front();
    return letter;
}

KeyPressed Bindings::meaning_of(std::string_view key) const {
    KeyPressed meaning{.intent = listed_in(reserved_keys, key).value_or(Intent::none), .name = key};
    if (const auto bound = control_on(control_on(key) ? key : main_key_like(key))) {
        const Control control = *bound;
        meaning.intent = meaning.driving_intent = default_keys[index_of(control)].intent;
        meaning.source = keyboard_half_of(control).value_or(Source::left_keys);
    } else {
        meaning.intent = listed_in(spare_keys, key).value_or(meaning.intent);
    }
    meaning.intent = listed_in(menu_keys, key).value_or(meaning.intent);
    return meaning;
}

}
