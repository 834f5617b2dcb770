#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "json.hpp"
#include "voxel_tanks/battle/legend.hpp"
#include "voxel_tanks/replay/defense_members.hpp"
#include "voxel_tanks/replay/mind_members.hpp"

namespace vt::storage {

using replay::Limits;

template <class Value>
struct Codec;

template <class Value>
Json encoded(const Value& value, Limits limits = {}) {
    return Codec<Value>::write(value, limits);
}

template <class Value>
Value decoded(const Field& field, Limits limits = {}) {
    return Codec<Value>::read(field, limits);
}

template <class Number>
struct Codec {
    static Json write(Number number, Limits limits) {
        if (limits == replay::all_64_bits)
            return std::to_string(static_cast<std::uint64_t>(replay::number_of(number)));
        return replay::number_of(number);
    }
    static Number read(const Field& field, Limits limits) {
        if (limits == replay::all_64_bits) return static_cast<Number>(field.decimal_text());
        return static_cast<Number>(field.integer(limits.least, limits.most));
    }
};

template <>
struct Codec<bool> {
    static Json write(bool value, Limits) { return value; }
    static bool read(const Field& field, Limits) { return field.boolean(); }
};

template <>
struct Codec<Random> {
    static Json write(Random random, Limits) { return std::to_string(random.state()); }
    static Random read(const Field& field, Limits) { return Random(field.decimal_text()); }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static Json write(Enum value, Limits) { return name_of(value); }
    static Enum read(const Field& field, Limits) { return field.name<Enum>(); }
};

template <class Value>
struct Codec<std::optional<Value>> {
    static Json write(const std::optional<Value>& value, Limits limits) {
        return value ? encoded(*value, limits) : Json();
    }
    static std::optional<Value> read(const Field& field, Limits limits) {
        if (field.is_null()) return std::nullopt;
        return decoded<Value>(field, limits);
    }
};

template <class Item>
struct Codec<std::vector<Item>> {
    static Json write(const std::vector<Item>& items, Limits) {
        Json list = Json::array();
        for (const Item& item : items) list.push_back(encoded(item));
        return list;
    }
    static std::vector<Item> read(const Field& field, Limits count) {
        std::vector<Item> items;
        for (const Field& item : field.items(count.least, count.most)) items.push_back(decoded<Item>(item));
        return items;
    }
};

template <class Item, std::size_t count>
struct Codec<std::array<Item, count>> {
    static Json write(const std::array<Item, count>& items, Limits of_each) {
        Json list = Json::array();
        for (const Item& item : items) list.push_back(encoded(item, of_each));
        return list;
    }
    static std::array<Item, count> read(const Field& field, Limits of_each) {
        std::array<Item, count> items{};
        std::ranges::transform(field.items(count, count), items.begin(),
                               [&](const Field& item) { return decoded<Item>(item, of_each); });
        return items;
    }
};

template <class Cell>
struct Codec<Grid<Cell>> {
    static constexpr std::string_view marks =
        std::same_as<Cell, Terrain> ? battle::terrain_marks : "0123456789";

    static Json write(const Grid<Cell>& grid, Limits) {
        std::vector<std::string> rows(field_tiles);
        for (const Tile tile : all_tiles) rows[tile.y] += marks.at(index_of(grid[tile]));
        return rows;
    }
    static Grid<Cell> read(const Field& field, Limits) {
        Grid<Cell> grid;
        for (int y = 0; const Field& row : field.items(field_tiles, field_tiles)) {
            const std::string text = row.text();
            if (text.size() != field_tiles || text.find_first_not_of(marks) != std::string::npos)
                row.refuse(fmt::format("{} of the marks {}", field_tiles, marks));
            for (int x = 0; x < field_tiles; ++x) grid[{x, y}] = static_cast<Cell>(marks.find(text[x]));
            ++y;
        }
        return grid;
    }
};

template <replay::Described Value>
struct Codec<Value> {
    static Json write(const Value& value, Limits) {
        Json::object_t object;
        object.reserve(std::tuple_size_v<decltype(replay::members_of<Value>)>);
        replay::for_each_member<Value>([&](const auto& member) {
            object.emplace_back(std::string(member.name), encoded(value.*member.pointer, member.limits));
        });
        return object;
    }
    static Value read(const Field& field, Limits) {
        auto value = Value();
        replay::for_each_member<Value>([&]<class Part>(const replay::Member<Value, Part>& member) {
            value.*member.pointer = decoded<Part>(field[member.name], member.limits);
        });
        return value;
    }
};

}
