#include "shapes.hpp"

#include <cmath>
#include <numbers>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

template <class Shade>
Bitmap shape(int radius, Shade shade) {
    Bitmap bitmap({2 * radius, 2 * radius});
    for (int y = 0; y < bitmap.height(); ++y)
        for (int x = 0; x < bitmap.width(); ++x)
            bitmap.at(x, y) = shade(real(x - radius) + 0.5F, real(y - radius) + 0.5F);
    return bitmap;
}

float banded(float share, int bands) {
    return real(rounded(std::clamp(share, 0.0F, 1.0F) * real(bands))) / real(bands);
}

}

Bitmap reload_ring_shape(Colour colour, float filled) {
    constexpr float radius = 42;
    constexpr float half_width = 2.6F;
    constexpr float border = 1.2F;
    return shape(48, [&](float x, float y) {
        const float from_centre = std::hypot(x, y);
        const float off_ring = std::abs(from_centre - radius);
        const float turns = 0.5F - std::atan2(x, y) / (2 * std::numbers::pi_v<float>);
        const Colour loaded = filled >= 1 ? mixed(colour, white, 0.25F) : white;
        const Colour band = turns <= filled ? loaded : faded(lit(colour, Light{0.5F, 0.55F, 0.62F}), 0.7F);
        const Colour inside = faded(colour, from_centre > radius ? 0 : (filled >= 1 ? 0.3F : 0.14F));
        const auto within = [&](float distance) {
            return std::clamp(distance - off_ring + 0.5F, 0.0F, 1.0F);
        };
        return mixed(mixed(inside, faded(voxel::outline_colour, 0.6F), within(half_width + border)), band,
                     within(half_width));
    });
}

Bitmap headlight_shape(Direction direction) {
    constexpr int reach = 18;
    return shape(reach, [&](float x, float y) {
        const float ahead = x * real(step_x(direction)) + y * real(step_y(direction)) + reach;
        const float aside = std::abs(is_horizontal(direction) ? y : x);
        const float brightness =
            (1 - std::hypot(ahead, aside) / (2 * reach)) * std::min(1.0F, (6 + ahead * 0.42F - aside) / 4);
        return faded(mixed(rgb(0x70e8b0), rgb(0xfff4b0), std::clamp(1.5F * brightness, 0.0F, 1.0F)),
                     ahead < 2 * reach && aside < 6 + ahead * 0.42F ? banded(brightness, 20) * 0.68F : 0);
    });
}

Bitmap glow_shape() {
    constexpr int radius = 20;
    return shape(radius, [](float x, float y) {
        const float closeness = std::max(0.0F, 1 - std::hypot(x, y) / radius);
        return faded(white, banded(closeness * std::sqrt(closeness), 24));
    });
}

Bitmap scorch_shape() {
    constexpr int radius = 17;
    return shape(radius, [](float x, float y) {
        const float ragged = value_noise(floored(x), floored(y), 3, 3, 1) * 0.5F;
        return faded(rgb(0x1a1216), banded((1 - std::hypot(x, y) / radius) * 1.7F - ragged, 3) * 0.6F);
    });
}

Bitmap bubble_shape() {
    constexpr int radius = 18;
    return shape(radius, [](float x, float y) {
        const float out = std::hypot(x, y) / radius;
        const bool glint = out > 0.7F && out < 0.8F && x < -4 && y < -4;
        if (out > 1) return Colour{};
        if (out > 0.94F) return rgb(0x2a5cd8);
        return glint || out > 0.84F ? rgb(0xf0fdff)
                                    : faded(rgb(0x9fe8ff), 0.14F + banded(out * out * out, 3) * 0.5F);
    });
}

}
