#include "control_texts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxel_tanks/defense/rules.hpp"

namespace vt::screens {
namespace {

using ui::Control;

constexpr auto arrow_names = name_list("Up", "Right", "Down", "Left");
constexpr auto arrow_glyphs = name_list("↑", "→", "↓", "←");

std::string capitals(std::string text) {
    for (char& letter : text)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return text;
}

std::string label_of(const Context& context, const std::string& key) {
    if (const auto* arrow = std::ranges::find(arrow_names, key); arrow != arrow_names.end())
        return std::string(arrow_glyphs[arrow - arrow_names.begin()]);
    if (key == "Space" || key == "Return") return context.texts("key", key == "Space" ? "space" : "enter");
    return capitals(context.label_on_key(key));
}

std::string tower_keys_label(const Context& context) {
    std::vector<std::string> labels;
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        labels.push_back(key_label(context, named<Control>(name_of(kind)).value()));
    const bool in_a_run =
        std::ranges::adjacent_find(labels, [](const std::string& one, const std::string& next) {
            return one.size() != 1 || next != std::string(1, static_cast<char>(one.front() + 1));
        }) == labels.end();
    return in_a_run ? labels.front() + "-" + labels.back() : fmt::format("{}", fmt::join(labels, " "));
}

}

std::string key_label(const Context& context, Control control) {
    return label_of(context, context.settings().keys.key_of(control));
}

std::string driving_keys_label(const Context& context, ui::Source half) {
    std::vector<std::string> labels;
    bool all_arrows = true;
    for (const Direction direction : {Direction::up, Direction::left, Direction::down, Direction::right}) {
        const Control control = driving_control(half, ui::intent_of(direction));
        all_arrows =
            all_arrows && context.settings().keys.key_of(control) == arrow_names[index_of(direction)];
        labels.push_back(key_label(context, control));
    }
    const bool all_letters =
        std::ranges::all_of(labels, [](const std::string& label) { return label.size() == 1; });
    return all_arrows ? context.texts("key.arrows")
                      : fmt::format("{}", fmt::join(labels, all_letters ? "" : " "));
}

std::string seat_controls_text(const Context& context, ui::Source seat) {
    if (device_of(seat) != ui::Device::keyboard)
        return context.texts("crew.controls", name_of(device_of(seat)));
    return context.texts("crew.controls.keyboard",
                         {{"drive", driving_keys_label(context, seat)},
                          {"fire", key_label(context, driving_control(seat, ui::Intent::fire))}});
}

std::string control_text(const Context& context, std::string_view group, std::string_view member) {
    return context.texts(fmt::format("{}.{}", group, member),
                         {{"left_keys", driving_keys_label(context, ui::Source::left_keys)},
                          {"right_keys", driving_keys_label(context, ui::Source::right_keys)},
                          {"fire", key_label(context, Control::left_fire)},
                          {"towers", tower_keys_label(context)}});
}

std::string shortcut_label(const Context& context, std::string_view tool) {
    if (context.device == ui::Device::gamepad) return context.texts("pad", tool);
    if (context.device != ui::Device::keyboard) return "";
    if (tool == "clear") return context.texts("key.enter");
    return key_label(context,
                     tool == "fire" || tool == "start" ? Control::left_fire : named<Control>(tool).value());
}

}
