#pragma once

#include <ranges>

#include <fmt/format.h>

#include "voxel_tanks/replay/schema/schema.hpp"

namespace vt::replay {

struct Difference {
    std::string place;
    std::string claimed;
    std::string truth;
};

template <class Value>
std::string value_text(Value value) {
    if constexpr (NamedEnum<Value>)
        return std::string(name_of(value));
    else if constexpr (std::same_as<Value, Random>)
        return std::to_string(value.state());
    else if constexpr (std::same_as<Value, bool>)
        return value ? "true" : "false";
    else
        return std::to_string(number_of(value));
}

inline std::optional<Difference> placed(std::string_view place, std::optional<Difference> difference) {
    if (difference) difference->place.insert(0, place);
    return difference;
}

template <class Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    if (claimed == truth) return std::nullopt;
    return Difference{"", value_text(claimed), value_text(truth)};
}

template <HasSchema Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth);

template <Optional Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    if (claimed && truth) return first_difference(*claimed, *truth);
    if (!claimed && !truth) return std::nullopt;
    return Difference{"", claimed ? "present" : "absent", truth ? "present" : "absent"};
}

template <TileGrid Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    for (const Tile tile : all_tiles)
        if (auto difference = first_difference(claimed[tile], truth[tile]))
            return placed(fmt::format(" at row {}, column {}", tile.y + 1, tile.x + 1),
                          std::move(difference));
    return std::nullopt;
}

template <std::ranges::range Value>
    requires(!TileGrid<Value>)
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    if (claimed.size() != truth.size())
        return Difference{"", fmt::format("a list of {}", claimed.size()),
                          fmt::format("a list of {}", truth.size())};
    for (std::size_t index = 0; index < claimed.size(); ++index)
        if (auto difference = first_difference(claimed[index], truth[index]))
            return placed(fmt::format("[{}]", index), std::move(difference));
    return std::nullopt;
}

template <HasSchema Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    std::optional<Difference> found;
    for_each_member<Value>([&](const auto& member) {
        if (found) return;
        found = first_difference(claimed.*member.pointer, truth.*member.pointer);
        if (found) found->place = fmt::format(".{}{}", member.name, found->place);
    });
    return found;
}

}
