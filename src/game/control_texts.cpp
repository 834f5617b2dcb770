#include "voxel_tanks/game/control_texts.hpp"

#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace vt::game {
namespace {

using ui::Control;

constexpr auto arrow_names = name_list("Up", "Right", "Down", "Left");
constexpr auto arrow_glyphs = name_list("↑", "→", "↓", "←");
constexpr std::array slot_controls{Control::cannon, Control::gatling, Control::mortar, Control::frost};

}

std::optional<Control> control_for(defense::OfferSlot slot) {
    return index_of(slot) < slot_controls.size() ? std::optional{slot_controls[index_of(slot)]}
                                                 : std::nullopt;
}

std::string_view short_name_of(Control control) {
    const std::string_view name = name_of(control);
    return name.substr(name.find('_') + 1);
}

std::string ControlTexts::key(Control control) const {
    const std::string& name = services_.settings().keys.key_of(control);
    if (const auto* arrow = std::ranges::find(arrow_names, name); arrow != arrow_names.end())
        return std::string(arrow_glyphs[arrow - arrow_names.begin()]);
    if (name == "Space" || name == "Return")
        return services_.texts("key", name == "Space" ? "space" : "enter");
    return services_.label_on_key(name);
}

std::string ControlTexts::tower_keys(std::size_t count) const {
    std::vector<std::string> labels;
    for (const Control control : std::span(slot_controls).first(count)) labels.push_back(key(control));
    const bool in_a_run =
        std::ranges::adjacent_find(labels, [](const std::string& one, const std::string& next) {
            return one.size() != 1 || next != std::string(1, static_cast<char>(one.front() + 1));
        }) == labels.end();
    return in_a_run ? labels.front() + "-" + labels.back() : fmt::format("{}", fmt::join(labels, " "));
}

std::string ControlTexts::driving_keys(ui::Source half) const {
    std::vector<std::string> labels;
    bool all_arrows = true;
    for (const Direction direction : {Direction::up, Direction::left, Direction::down, Direction::right}) {
        const Control control = driving_control(half, ui::intent_of(direction));
        all_arrows =
            all_arrows && services_.settings().keys.key_of(control) == arrow_names[index_of(direction)];
        labels.push_back(key(control));
    }
    const bool all_letters =
        std::ranges::all_of(labels, [](const std::string& label) { return label.size() == 1; });
    return all_arrows ? services_.texts("key.arrows")
                      : fmt::format("{}", fmt::join(labels, all_letters ? "" : " "));
}

std::string ControlTexts::seat(ui::Source source) const {
    if (device_of(source) != ui::Device::keyboard)
        return services_.texts("two_players.controls", name_of(device_of(source)));
    return services_.texts(
        "two_players.controls.keyboard",
        {{"drive", driving_keys(source)}, {"fire", key(driving_control(source, ui::Intent::fire))}});
}

std::string ControlTexts::with_keys(std::string_view group, std::string_view member) const {
    return services_.texts(fmt::format("{}.{}", group, member),
                           {{"left_keys", driving_keys(ui::Source::left_keys)},
                            {"right_keys", driving_keys(ui::Source::right_keys)},
                            {"fire", key(Control::left_fire)},
                            {"towers", tower_keys(slot_controls.size())},
                            {"offers", tower_keys(siege::offers_dealt)}});
}

std::string ControlTexts::shortcut(Control control) const {
    return on_device(key(control), short_name_of(control));
}

std::string ControlTexts::on_device(const std::string& on_keyboard, std::string_view pad_use) const {
    if (device_ == ui::Device::gamepad) return services_.texts("pad", pad_use);
    return device_ == ui::Device::keyboard ? on_keyboard : "";
}

}
