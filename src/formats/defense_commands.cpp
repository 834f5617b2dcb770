#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/commands.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"

namespace vt::formats {
namespace {

using defense::PadId;

constexpr auto site_verbs =
    name_list("build", "move", "twin", "sell", "aim", "clear", "undo", "start", "buy", "branch");
constexpr auto siege_verbs = name_list("deal", "pact", "steer");
constexpr std::string_view drive_word = "drive";
constexpr std::string_view fire_word = "fire";
static_assert(site_verbs.size() == std::variant_size_v<defense::Command>);
static_assert(siege_verbs.size() + 1 == std::variant_size_v<siege::Command>);

template <class Known, class Visit>
void for_each_argument(Known& command, Visit visit) {
    if constexpr (requires { command.pad; }) visit(command.pad);
    if constexpr (requires { command.from; }) visit(command.from);
    if constexpr (requires { command.to; }) visit(command.to);
    if constexpr (requires { command.kind; }) visit(command.kind);
    if constexpr (requires { command.aim; }) visit(command.aim);
    if constexpr (requires { command.slot; }) visit(command.slot);
    if constexpr (requires { command.branch; }) visit(command.branch);
    if constexpr (requires { command.pact; }) visit(command.pact);
    if constexpr (requires { command.command; }) visit(command.command);
}

void append_word(std::string& text, std::string_view word) {
    text.append(" ").append(word);
}

template <class Value>
void append_argument(std::string& text, const Value& value) {
    if constexpr (std::same_as<Value, battle::TankCommand>) {
        if (value.heading) append_word(text, name_of(*value.heading));
        if (value.drive) append_word(text, drive_word);
        if (value.fire) append_word(text, fire_word);
    } else if constexpr (NamedEnum<Value>) {
        append_word(text, name_of(value));
    } else {
        append_word(text, std::to_string(index_of(value)));
    }
}

void append_command(std::string& text, std::string_view verb, const auto& command) {
    append_word(text, verb);
    std::visit(
        [&](const auto& known) {
            for_each_argument(known, [&](const auto& argument) { append_argument(text, argument); });
        },
        command);
}

void append_command(std::string& text, const defense::Command& command) {
    append_command(text, site_verbs[command.index()], command);
}

void append_command(std::string& text, const siege::Command& command) {
    if (const auto* on_site = std::get_if<defense::Command>(&command)) return append_command(text, *on_site);
    append_command(text, siege_verbs[command.index() - 1], command);
}

template <class Command>
Command blank_command(std::size_t index) {
    constexpr auto blanks = []<std::size_t... each>(std::index_sequence<each...>) {
        return std::array{Command(std::in_place_index<each>)...};
    }(std::make_index_sequence<std::variant_size_v<Command>>{});
    return blanks[index];
}

class WordCommandReader {
public:
    explicit WordCommandReader(const JsonNode& field)
        : field_(field), text_(field.text()), rest_(trimmed(text_)) {}

    template <class Timed>
    Timed command_before(Ticks end) {
        Timed timed{Ticks{take_number_below(end.count(), "a tick")}};
        take(timed.command);
        if (!rest_.empty()) field_.refuse("one command and no more");
        return timed;
    }

private:
    std::string_view next_word() const { return rest_.substr(0, rest_.find(' ')); }

    std::string_view take_word() {
        const std::string_view word = next_word();
        rest_ = trimmed(rest_.substr(word.size()));
        return word;
    }

    bool take_if_next(std::string_view word) { return next_word() == word && !take_word().empty(); }

    int take_number_below(int bound, std::string_view what) {
        const int number = whole_number_in<int>(take_word()).value_or(bound);
        if (number < 0 || number >= bound)
            field_.refuse(fmt::format("a command with {} below {}", what, bound));
        return number;
    }

    void take_arguments(auto& command) {
        std::visit(
            [this](auto& known) {
                for_each_argument(known, [this](auto& argument) { this->take(argument); });
            },
            command);
    }

    void take(defense::Command& command) {
        const std::size_t index = std::ranges::find(site_verbs, take_word()) - site_verbs.begin();
        if (index == site_verbs.size())
            field_.refuse(fmt::format("a tick and one of {}", fmt::join(site_verbs, ", ")));
        command = blank_command<defense::Command>(index);
        take_arguments(command);
    }

    void take(siege::Command& command) {
        const std::size_t index = std::ranges::find(siege_verbs, next_word()) - siege_verbs.begin();
        if (index == siege_verbs.size()) return take(command.emplace<defense::Command>());
        take_word();
        command = blank_command<siege::Command>(index + 1);
        take_arguments(command);
    }

    void take(battle::TankCommand& command) {
        command.heading = named<Direction>(next_word());
        if (command.heading) take_word();
        command.drive = take_if_next(drive_word);
        command.fire = take_if_next(fire_word);
    }

    void take(PadId& pad) { pad = static_cast<PadId>(take_number_below(most_pads, "a pad")); }
    void take(defense::OfferSlot& slot) {
        slot = static_cast<defense::OfferSlot>(take_number_below(most_offers, "an offer"));
    }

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

template <class Timed>
void write_lines(JsonWriter field, std::span<const Timed> timed_commands) {
    field.begin_list();
    for (const Timed& timed : timed_commands) {
        std::string text = std::to_string(timed.at.count());
        append_command(text, timed.command);
        field.item().text(text);
    }
}

template <class Timed>
std::vector<Timed> read_lines(const JsonNode& field, Ticks end) {
    std::vector<Timed> timed_commands;
    for (const JsonNode& line : field.items())
        timed_commands.push_back(WordCommandReader(line).command_before<Timed>(end));
    return timed_commands;
}

}

void write_commands(JsonWriter field, const defense::Setup&,
                    std::span<const replay::TimedDefenseCommand> timed_commands) {
    write_lines(field, timed_commands);
}

std::vector<replay::TimedDefenseCommand> read_commands(const JsonNode& field, const defense::Setup&,
                                                       Ticks end) {
    return read_lines<replay::TimedDefenseCommand>(field, end);
}

void write_commands(JsonWriter field, const siege::Setup&,
                    std::span<const replay::TimedSiegeCommand> timed_commands) {
    write_lines(field, timed_commands);
}

std::vector<replay::TimedSiegeCommand> read_commands(const JsonNode& field, const siege::Setup&, Ticks end) {
    return read_lines<replay::TimedSiegeCommand>(field, end);
}

}
