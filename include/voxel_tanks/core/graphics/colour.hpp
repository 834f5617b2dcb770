#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

namespace vt {

struct Colour {
    std::uint8_t blue = 0;
    std::uint8_t green = 0;
    std::uint8_t red = 0;
    std::uint8_t alpha = 0;

    friend constexpr auto operator<=>(Colour, Colour) = default;
};

struct Light {
    float red = 1;
    float green = 1;
    float blue = 1;

    friend constexpr Light operator*(Light one, Light other) {
        return {one.red * other.red, one.green * other.green, one.blue * other.blue};
    }
    friend constexpr Light operator*(Light light, float strength) {
        return light * Light{strength, strength, strength};
    }
    friend constexpr Light operator+(Light one, Light other) {
        return {one.red + other.red, one.green + other.green, one.blue + other.blue};
    }
};

inline constexpr std::uint8_t opaque = 255;

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex >> 16U), opaque};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);

constexpr std::uint8_t channel(float value) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, float{opaque}));
}

constexpr float intensity(std::uint8_t value) {
    return static_cast<float>(value);
}

constexpr Colour lit(Colour colour, Light light) {
    return {channel(intensity(colour.blue) * light.blue), channel(intensity(colour.green) * light.green),
            channel(intensity(colour.red) * light.red), colour.alpha};
}

constexpr Light light_of(Colour colour) {
    return Light{intensity(colour.red), intensity(colour.green), intensity(colour.blue)} *
           (1 / intensity(opaque));
}

constexpr Colour mixed(Colour from, Colour to, float share) {
    const auto mix = [share](std::uint8_t one, std::uint8_t other) {
        return channel(intensity(one) + (intensity(other) - intensity(one)) * share);
    };
    return {mix(from.blue, to.blue), mix(from.green, to.green), mix(from.red, to.red),
            mix(from.alpha, to.alpha)};
}

constexpr Colour faded(Colour colour, float opacity) {
    colour.alpha = channel(intensity(colour.alpha) * opacity);
    return colour;
}

std::optional<Colour> parse_colour(std::string_view text);

}
