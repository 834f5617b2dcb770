#pragma once

#include "voxel_tanks/battle/map_marks.hpp"
#include "voxel_tanks/formats/json_node.hpp"
#include "voxel_tanks/formats/json_writer.hpp"
#include "voxel_tanks/formats/schema/schema.hpp"

namespace vt::formats {

template <class Value>
struct Codec;

template <class Value>
void encode(JsonWriter field, const Value& value, Range range = {}) {
    Codec<Value>::write(field, value, range);
}

template <class Value>
void decode(const JsonNode& field, Value& value, Range range = {}) {
    Codec<Value>::read(field, value, range);
}

template <class Number>
struct Codec {
    static void write(JsonWriter field, Number number, Range range) {
        if (range == all_64_bits)
            field.decimal_text(static_cast<std::uint64_t>(number_of(number)));
        else
            field.integer(number_of(number));
    }
    static void read(const JsonNode& field, Number& number, Range range) {
        number = range == all_64_bits ? static_cast<Number>(field.decimal_text())
                                      : static_cast<Number>(field.integer(range.least, range.most));
    }
};

template <>
struct Codec<bool> {
    static void write(JsonWriter field, bool value, Range) { field.boolean(value); }
    static void read(const JsonNode& field, bool& value, Range) { value = field.boolean(); }
};

template <>
struct Codec<Random> {
    static void write(JsonWriter field, Random random, Range) { field.decimal_text(random.state()); }
    static void read(const JsonNode& field, Random& random, Range) { random = Random(field.decimal_text()); }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static void write(JsonWriter field, Enum value, Range) { field.text(name_of(value)); }
    static void read(const JsonNode& field, Enum& value, Range) { value = field.name<Enum>(); }
};

template <class Value>
struct Codec<std::optional<Value>> {
    static void write(JsonWriter field, const std::optional<Value>& value, Range range) {
        if (value) encode(field, *value, range);
    }
    static void read(const JsonNode& field, std::optional<Value>& value, Range range) {
        value.reset();
        if (!field.is_null()) decode(field, value.emplace(), range);
    }
};

template <class Item>
struct Codec<std::vector<Item>> {
    static void write(JsonWriter field, const std::vector<Item>& items, Range) {
        field.begin_list();
        for (const Item& item : items) encode(field.item(), item);
    }
    static void read(const JsonNode& field, std::vector<Item>& items, Range count) {
        items.clear();
        for (const JsonNode& item : field.items(count.least, count.most)) decode(item, items.emplace_back());
    }
};

template <class Item, std::size_t count>
struct Codec<std::array<Item, count>> {
    static void write(JsonWriter field, const std::array<Item, count>& items, Range of_each) {
        field.begin_list();
        for (const Item& item : items) encode(field.item(), item, of_each);
    }
    static void read(const JsonNode& field, std::array<Item, count>& items, Range of_each) {
        for (std::size_t index = 0; const JsonNode& item : field.items(count, count))
            decode(item, items[index++], of_each);
    }
};

template <class Cell>
struct Codec<Grid<Cell>> {
    static constexpr std::string_view marks =
        std::same_as<Cell, Terrain> ? battle::terrain_marks : "0123456789";

    static void write(JsonWriter field, const Grid<Cell>& grid, Range) {
        field.begin_list();
        std::string row(field_tiles, ' ');
        for (int y = 0; y < field_tiles; ++y) {
            for (int x = 0; x < field_tiles; ++x) row[x] = marks.at(index_of(grid[{x, y}]));
            field.item().text(row);
        }
    }
    static void read(const JsonNode& field, Grid<Cell>& grid, Range) {
        for (int y = 0; const JsonNode& row : field.items(field_tiles, field_tiles)) {
            const std::string text = row.marks(field_tiles, marks);
            for (int x = 0; x < field_tiles; ++x) grid[{x, y}] = static_cast<Cell>(marks.find(text[x]));
            ++y;
        }
    }
};

template <HasSchema Value>
struct Codec<Value> {
    static void write(JsonWriter field, const Value& value, Range) {
        field.begin_object(std::tuple_size_v<decltype(schema_of<Value>)>);
        for_each_member<Value>([&](const auto& member) {
            if (!is_left_out(value, member))
                encode(field.member(member.name), value.*member.pointer, member.range);
        });
    }

    static void read(const JsonNode& field, Value& value, Range) {
        for_each_member<Value>([&](const auto& member) {
            if (!member.is_optional || field.optional(member.name))
                decode(field[member.name], value.*member.pointer, member.range);
        });
    }

private:
    template <class Owner, class Part>
    static bool is_left_out(const Value& value, const OptionalMember<Owner, Part>& member) {
        static const auto untouched = Value();
        return value.*member.pointer == untouched.*member.pointer;
    }

    template <class Owner, class Part>
    static bool is_left_out(const Value&, const Member<Owner, Part>&) {
        return false;
    }
};

}
