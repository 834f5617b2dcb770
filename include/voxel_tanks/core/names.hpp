#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace vt {

template <class Enum>
concept NamedEnum = requires(Enum value) { names_of(value); };

template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> name_list(Names... names) {
    return {names...};
}

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

template <NamedEnum Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of(value)[index_of(value)];
}

template <NamedEnum Enum>
inline constexpr std::size_t count_of = names_of(Enum{}).size();

template <NamedEnum Enum, class... Values>
constexpr auto one_for_each(Values... values) {
    static_assert(sizeof...(values) == count_of<Enum>,
                  "this table needs one entry for each name of the enum");
    return std::array{values...};
}

template <NamedEnum Enum>
constexpr Enum stepped(Enum value, int steps) {
    constexpr int count = count_of<Enum>;
    return static_cast<Enum>((static_cast<int>(value) + steps % count + count) % count);
}

template <NamedEnum Enum>
constexpr auto every() {
    std::array<Enum, count_of<Enum>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
    return values;
}

template <NamedEnum Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    for (const Enum value : every<Enum>())
        if (name_of(value) == name) return value;
    return std::nullopt;
}

template <NamedEnum Enum>
std::string choices(std::string_view separator = ", ") {
    std::string list;
    for (const Enum value : every<Enum>()) list.append(list.empty() ? "" : separator).append(name_of(value));
    return list;
}

}
