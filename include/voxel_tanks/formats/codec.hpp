#pragma once

#include <algorithm>

#include <fmt/core.h>

#include "voxel_tanks/battle/map_marks.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/replay/schema/blackboard.hpp"
#include "voxel_tanks/replay/schema/defense.hpp"

namespace vt::formats {

using replay::Range;

template <class Value>
struct Codec;

template <class Value>
Json encoded(const Value& value, Range range = {}) {
    return Codec<Value>::write(value, range);
}

template <class Value>
Value decoded(const JsonNode& field, Range range = {}) {
    return Codec<Value>::read(field, range);
}

template <class Number>
struct Codec {
    static Json write(Number number, Range range) {
        if (range == replay::all_64_bits)
            return std::to_string(static_cast<std::uint64_t>(replay::number_of(number)));
        return replay::number_of(number);
    }
    static Number read(const JsonNode& field, Range range) {
        if (range == replay::all_64_bits) return static_cast<Number>(field.decimal_text());
        return static_cast<Number>(field.integer(range.least, range.most));
    }
};

template <>
struct Codec<bool> {
    static Json write(bool value, Range) { return value; }
    static bool read(const JsonNode& field, Range) { return field.boolean(); }
};

template <>
struct Codec<Random> {
    static Json write(Random random, Range) { return std::to_string(random.state()); }
    static Random read(const JsonNode& field, Range) { return Random(field.decimal_text()); }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static Json write(Enum value, Range) { return name_of(value); }
    static Enum read(const JsonNode& field, Range) { return field.name<Enum>(); }
};

template <class Value>
struct Codec<std::optional<Value>> {
    static Json write(const std::optional<Value>& value, Range range) {
        return value ? encoded(*value, range) : Json();
    }
    static std::optional<Value> read(const JsonNode& field, Range range) {
        if (field.is_null()) return std::nullopt;
        return decoded<Value>(field, range);
    }
};

template <class Item>
struct Codec<std::vector<Item>> {
    static Json write(const std::vector<Item>& items, Range) {
        Json list = Json::array();
        for (const Item& item : items) list.push_back(encoded(item));
        return list;
    }
    static std::vector<Item> read(const JsonNode& field, Range count) {
        std::vector<Item> items;
        for (const JsonNode& item : field.items(count.least, count.most))
            items.push_back(decoded<Item>(item));
        return items;
    }
};

template <class Item, std::size_t count>
struct Codec<std::array<Item, count>> {
    static Json write(const std::array<Item, count>& items, Range of_each) {
        Json list = Json::array();
        for (const Item& item : items) list.push_back(encoded(item, of_each));
        return list;
    }
    static std::array<Item, count> read(const JsonNode& field, Range of_each) {
        std::array<Item, count> items{};
        std::ranges::transform(field.items(count, count), items.begin(),
                               [&](const JsonNode& item) { return decoded<Item>(item, of_each); });
        return items;
    }
};

template <class Cell>
struct Codec<Grid<Cell>> {
    static constexpr std::string_view marks =
        std::same_as<Cell, Terrain> ? battle::terrain_marks : "0123456789";

    static Json write(const Grid<Cell>& grid, Range) {
        std::vector<std::string> rows(field_tiles);
        for (const Tile tile : all_tiles) rows[tile.y] += marks.at(index_of(grid[tile]));
        return rows;
    }
    static Grid<Cell> read(const JsonNode& field, Range) {
        Grid<Cell> grid;
        for (int y = 0; const JsonNode& row : field.items(field_tiles, field_tiles)) {
            const std::string text = row.text();
            if (text.size() != field_tiles || text.find_first_not_of(marks) != std::string::npos)
                row.refuse(fmt::format("{} of the marks {}", field_tiles, marks));
            for (int x = 0; x < field_tiles; ++x) grid[{x, y}] = static_cast<Cell>(marks.find(text[x]));
            ++y;
        }
        return grid;
    }
};

template <replay::HasSchema Value>
struct Codec<Value> {
    static Json write(const Value& value, Range) {
        Json::object_t object;
        object.reserve(std::tuple_size_v<decltype(replay::schema_of<Value>)>);
        replay::for_each_member<Value>([&](const auto& member) {
            object.emplace_back(std::string(member.name), encoded(value.*member.pointer, member.range));
        });
        return object;
    }
    static Value read(const JsonNode& field, Range) {
        auto value = Value();
        replay::for_each_member<Value>([&]<class Part>(const replay::Member<Value, Part>& member) {
            value.*member.pointer = decoded<Part>(field[member.name], member.range);
        });
        return value;
    }
};

}
