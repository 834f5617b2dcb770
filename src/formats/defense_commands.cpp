#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/commands.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"

namespace vt::formats {
namespace {

using defense::Command;
using defense::PadId;

constexpr auto command_verbs = name_list("build", "move", "twin", "sell", "aim", "clear", "undo", "start");
static_assert(command_verbs.size() == std::variant_size_v<Command>);

template <class Known, class Visit>
void for_each_argument(Known& command, Visit visit) {
    if constexpr (requires { command.pad; }) visit(command.pad);
    if constexpr (requires { command.from; }) visit(command.from);
    if constexpr (requires { command.to; }) visit(command.to);
    if constexpr (requires { command.kind; }) visit(command.kind);
    if constexpr (requires { command.aim; }) visit(command.aim);
}

std::string word_for(PadId pad) {
    return std::to_string(index_of(pad));
}

std::string_view word_for(NamedEnum auto value) {
    return name_of(value);
}

std::string command_text(const replay::TimedDefenseCommand& timed) {
    std::string text = fmt::format("{} {}", timed.at.count(), command_verbs[timed.command.index()]);
    std::visit(
        [&](const auto& known) {
            for_each_argument(known, [&](auto argument) { text.append(" ").append(word_for(argument)); });
        },
        timed.command);
    return text;
}

template <std::size_t... index>
constexpr std::array<Command, sizeof...(index)> one_of_each_command(std::index_sequence<index...>) {
    return {Command(std::in_place_index<index>)...};
}

class DefenseCommandReader {
public:
    explicit DefenseCommandReader(const JsonNode& field)
        : field_(field), text_(field.text()), rest_(trimmed(text_)) {}

    replay::TimedDefenseCommand command_before(Ticks end) {
        replay::TimedDefenseCommand timed{Ticks{take_number_below(end.count(), "a tick")}, take_verb()};
        std::visit(
            [this](auto& known) {
                for_each_argument(known, [this](auto& argument) { this->take(argument); });
            },
            timed.command);
        if (!rest_.empty()) field_.refuse("one command and no more");
        return timed;
    }

private:
    std::string_view take_word() {
        const std::string_view word = rest_.substr(0, rest_.find(' '));
        rest_ = trimmed(rest_.substr(word.size()));
        return word;
    }

    int take_number_below(int bound, std::string_view what) {
        const int number = whole_number_in<int>(take_word()).value_or(bound);
        if (number < 0 || number >= bound)
            field_.refuse(fmt::format("a command with {} below {}", what, bound));
        return number;
    }

    Command take_verb() {
        constexpr auto blank_commands = one_of_each_command(std::make_index_sequence<command_verbs.size()>{});
        const std::size_t index = std::ranges::find(command_verbs, take_word()) - command_verbs.begin();
        if (index == command_verbs.size())
            field_.refuse(fmt::format("a tick and one of {}", fmt::join(command_verbs, ", ")));
        return blank_commands[index];
    }

    void take(PadId& pad) { pad = static_cast<PadId>(take_number_below(most_pads, "a pad")); }

    template <NamedEnum Enum>
    void take(Enum& value) {
        const auto found = named<Enum>(take_word());
        if (!found) field_.refuse("a command with one of " + choices<Enum>());
        value = *found;
    }

    const JsonNode& field_;
    std::string text_;
    std::string_view rest_;
};

}

void write_commands(JsonWriter field, const defense::Setup&,
                    std::span<const replay::TimedDefenseCommand> timed_commands) {
    field.begin_list();
    for (const replay::TimedDefenseCommand& timed : timed_commands) field.item().text(command_text(timed));
}

std::vector<replay::TimedDefenseCommand> read_commands(const JsonNode& field, const defense::Setup&,
                                                       Ticks end) {
    std::vector<replay::TimedDefenseCommand> timed_commands;
    for (const JsonNode& line : field.items())
        timed_commands.push_back(DefenseCommandReader(line).command_before(end));
    return timed_commands;
}

}
