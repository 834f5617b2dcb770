#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "voxel_tanks/core/direction.hpp"
#include "voxel_tanks/core/graphics/pixels.hpp"
#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::ui {

enum class Device : std::uint8_t { keyboard, touch, mouse, gamepad };
constexpr auto names_of(Device) {
    return name_list("keyboard", "touch", "mouse", "gamepad");
}

constexpr bool has_buttons(Device device) {
    return device == Device::keyboard || device == Device::gamepad;
}

enum class Source : std::uint8_t { left_keys, right_keys, pointer, first_pad, second_pad };
constexpr auto names_of(Source) {
    return name_list("left_keys", "right_keys", "pointer", "first_pad", "second_pad");
}

constexpr Device device_of(Source source) {
    if (source == Source::pointer) return Device::touch;
    return source < Source::pointer ? Device::keyboard : Device::gamepad;
}

enum class Intent : std::uint8_t {
    up,
    right,
    down,
    left,
    fire,
    confirm,
    back,
    pause,
    erase,
    next,
    full_screen,
    first_slot,
    second_slot,
    third_slot,
    fourth_slot,
    twin,
    aim,
    sell,
    undo,
    speed,
    automatic,
    previous_tool,
    next_tool,
    redo,
    copy,
    paste,
    zoom_in,
    zoom_out,
    mission,
    none
};

constexpr std::optional<std::size_t> slot_of(Intent intent) {
    if (intent < Intent::first_slot || intent > Intent::fourth_slot) return std::nullopt;
    return index_of(intent) - index_of(Intent::first_slot);
}

constexpr std::optional<Direction> direction_of(Intent intent) {
    return index_of(intent) < directions.size() ? std::optional{directions[index_of(intent)]} : std::nullopt;
}

constexpr Intent intent_of(Direction direction) {
    return static_cast<Intent>(direction);
}

enum class KeyId : std::int32_t {};
enum class PointerId : std::int64_t {};

inline constexpr PointerId first_mouse_button{-1};
inline constexpr PointerId second_mouse_button{-2};

struct KeyPressed {
    KeyId key{};
    Intent intent{};
    bool repeated = false;
    bool also_types = false;
    Intent driving_intent = intent;
    Source source = Source::left_keys;
    std::string_view name;
};

struct KeyReleased {
    KeyId key{};
};

enum class PointerPhase : std::uint8_t { down, moved, up };

struct Pointer {
    PointerId id{};
    PointerPhase phase{};
    Pixel at;
    Device device = Device::touch;
};

struct TextTyped {
    std::string text;
};

struct WheelTurned {
    int notches_down = 0;
};

struct Panned {
    Pixel by;
};

struct TextComposed {
    std::string text;
};

struct FocusLost {};
struct FocusGained {};

struct GamepadPlugged {
    bool in = true;
};

struct FileDropped {
    std::string path;
};

using Input = std::variant<KeyPressed, KeyReleased, Pointer, WheelTurned, Panned, TextTyped, TextComposed,
                           FocusLost, FocusGained, GamepadPlugged, FileDropped>;

struct Rumble {
    Source pad{};
    float strength = 0;
    Ticks time{};
};

}
