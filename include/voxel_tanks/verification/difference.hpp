#pragma once

#include <ranges>

#include "voxel_tanks/formats/schema/schema.hpp"

namespace vt::verification {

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
        return std::to_string(formats::number_of(value));
}

void place_in_member(Difference& difference, std::string_view name);
void place_in_item(Difference& difference, std::size_t index);
void place_at_tile(Difference& difference, Tile tile);
Difference in_presence(bool claimed, bool truth);
Difference in_length(std::size_t claimed, std::size_t truth);

template <class Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    if (claimed == truth) return std::nullopt;
    return Difference{"", value_text(claimed), value_text(truth)};
}

template <formats::HasSchema Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth);

template <formats::Optional Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    if (claimed && truth) return first_difference(*claimed, *truth);
    if (!claimed && !truth) return std::nullopt;
    return in_presence(claimed.has_value(), truth.has_value());
}

template <formats::TileGrid Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    for (const Tile tile : all_tiles) {
        if (auto difference = first_difference(claimed[tile], truth[tile])) {
            place_at_tile(*difference, tile);
            return difference;
        }
    }
    return std::nullopt;
}

template <std::ranges::range Value>
    requires(!formats::TileGrid<Value>)
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    if (claimed.size() != truth.size()) return in_length(claimed.size(), truth.size());
    for (std::size_t index = 0; index < claimed.size(); ++index) {
        if (auto difference = first_difference(claimed[index], truth[index])) {
            place_in_item(*difference, index);
            return difference;
        }
    }
    return std::nullopt;
}

template <formats::HasSchema Value>
std::optional<Difference> first_difference(const Value& claimed, const Value& truth) {
    std::optional<Difference> found;
    formats::for_each_member<Value>([&](const auto& member) {
        if (found) return;
        found = first_difference(claimed.*member.pointer, truth.*member.pointer);
        if (found) place_in_member(*found, member.name);
    });
    return found;
}

}
