#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::formats {

struct Range {
    std::int64_t least = 0;
    std::int64_t most = replay::longest_game.count();

    friend bool operator==(Range, Range) = default;
};

inline constexpr Range amount{0, 9'000'000'000'000'000};
inline constexpr Range all_64_bits{0, std::numeric_limits<std::int64_t>::max()};
inline constexpr Range percentage{0, 100};
inline constexpr Range mission_number{0, battle::mission_count};
inline constexpr Range stage_number{1, replay::highest_stage};

template <class Owner, class Value>
struct Member {
    std::string_view name;
    Value Owner::*pointer;
    Range range;
    static constexpr bool is_optional = false;
};

template <class Owner, class Value>
struct OptionalMember : Member<Owner, Value> {
    static constexpr bool is_optional = true;
};

template <class Owner, class Value>
constexpr Member<Owner, Value> member(std::string_view name, Value Owner::*pointer, Range range = {}) {
    return {name, pointer, range};
}

template <class Owner, class Value>
constexpr OptionalMember<Owner, Value> optional_member(std::string_view name, Value Owner::*pointer,
                                                       Range range = {}) {
    return {{name, pointer, range}};
}

template <class Value>
inline constexpr auto schema_of = nullptr;

template <class Value>
concept HasSchema = !std::is_null_pointer_v<decltype(schema_of<Value>)>;

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
concept TileGrid = requires(const Value& grid) { grid[Tile{}]; };

template <HasSchema Value, class Visit>
void for_each_member(Visit visit) {
    std::apply([&](const auto&... members) { (visit(members), ...); }, schema_of<Value>);
}

template <class Value>
constexpr std::int64_t number_of(Value value) {
    if constexpr (std::same_as<Value, Ticks>)
        return value.count();
    else
        return static_cast<std::int64_t>(value);
}

template <>
inline constexpr auto schema_of<Tile> =
    std::tuple{member("x", &Tile::x, {0, battle::last_lane}), member("y", &Tile::y, {0, battle::last_lane})};

template <>
inline constexpr auto schema_of<replay::SpeedSettings> =
    std::tuple{member("speed", &replay::SpeedSettings::speed, {1, 8}),
               member("auto_start", &replay::SpeedSettings::auto_start)};

inline constexpr Range near_the_field{tiles(-field_tiles), tiles(2 * field_tiles)};

template <>
inline constexpr auto schema_of<Point> =
    std::tuple{member("x", &Point::x, near_the_field), member("y", &Point::y, near_the_field)};

}
