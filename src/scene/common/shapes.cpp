#include "shapes.hpp"

#include <numbers>

#include "noise.hpp"

namespace vt::scene {
namespace {

using Ramp = std::array<std::uint32_t, 3>;

constexpr std::array puff_ramps{Ramp{0xffffff, 0xfffbe0, 0xffee9c}, Ramp{0xfff6b8, 0xffdc52, 0xffb02e},
                                Ramp{0xffc844, 0xff9226, 0xf2601c}, Ramp{0xff7e2e, 0xdc4520, 0x922a28},
                                Ramp{0x6e5654, 0x4c3f48, 0x332d3b}, Ramp{0xa8a5b2, 0x868394, 0x666378},
                                Ramp{0xffffff, 0xe8e8ec, 0xc4c4d2}};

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

voxel::Model puff_model(SmokeShade shade, int radius) {
    constexpr std::string_view tones = "abc";
    voxel::Model model(2 * radius, 2 * radius, radius);
    for (std::size_t tone = 0; tone < tones.size(); ++tone)
        model.define(tones[tone], {rgb(puff_ramps[index_of(shade)][tone]), true});
    for (int z = 0; z < radius; ++z) {
        for (int y = 0; y < 2 * radius; ++y) {
            for (int x = 0; x < 2 * radius; ++x) {
                const float east = (real(x - radius) + 0.5F) / real(radius);
                const float south = (real(y - radius) + 0.5F) / real(radius);
                const float up = (real(z) + 0.5F) / real(radius);
                const float sunlight = up * 0.8F - east * 0.4F - south * 0.3F;
                if (std::hypot(east, south, up) <= 1)
                    model.put(x, y, z, tones[(sunlight < 0.6F ? 1 : 0) + (sunlight < 0.1F ? 1 : 0)]);
            }
        }
    }
    return model;
}

Bitmap reload_ring_shape(Colour colour, float filled) {
    constexpr float radius = 16;
    return shape(19, [&](float x, float y) {
        const float off_ring = std::abs(std::hypot(x, y) - radius);
        const float turns = 0.5F - std::atan2(x, y) / (2 * std::numbers::pi_v<float>);
        if (off_ring < 1 && turns <= filled) return filled >= 1 ? mixed(colour, white, 0.25F) : white;
        if (off_ring < 1) return faded(lit(colour, Light{0.5F, 0.5F, 0.6F}), 0.9F);
        if (off_ring < 1.9F) return faded(rgb(0x12131f), 0.5F);
        return std::hypot(x, y) < radius ? faded(colour, filled >= 1 ? 0.3F : 0.18F) : Colour{};
    });
}

Bitmap headlight_shape(Direction direction) {
    constexpr int reach = 18;
    return shape(reach, [&](float x, float y) {
        const float ahead = x * real(step_x(direction)) + y * real(step_y(direction)) + reach;
        const float aside = std::abs(is_horizontal(direction) ? y : x);
        const float brightness =
            (1 - std::hypot(ahead, aside) / (2 * reach)) * std::min(1.0F, (6 + ahead * 0.42F - aside) / 4);
        return faded(rgb(0xffeeb0),
                     ahead < 2 * reach && aside < 6 + ahead * 0.42F ? banded(brightness, 6) * 0.42F : 0);
    });
}

Bitmap glow_shape() {
    constexpr int radius = 20;
    return shape(radius, [](float x, float y) {
        const float closeness = std::max(0.0F, 1 - std::hypot(x, y) / radius);
        return faded(white, banded(closeness * std::sqrt(closeness), 10));
    });
}

Bitmap scorch_shape() {
    constexpr int radius = 17;
    return shape(radius, [](float x, float y) {
        const float ragged = value_noise(floored(x), floored(y), 3, 3, 1) * 0.5F;
        return faded(rgb(0x1a1216), banded((1 - std::hypot(x, y) / radius) * 1.7F - ragged, 3) * 0.55F);
    });
}

Bitmap bubble_shape() {
    constexpr int radius = 18;
    return shape(radius, [](float x, float y) {
        const float out = std::hypot(x, y) / radius;
        const bool glint = out > 0.7F && out < 0.8F && x < -4 && y < -4;
        if (out > 1) return Colour{};
        return glint || out > 0.94F ? faded(rgb(0xf0fdff), 0.9F)
                                    : faded(rgb(0x9fe8ff), 0.1F + banded(out * out * out, 3) * 0.35F);
    });
}

}
