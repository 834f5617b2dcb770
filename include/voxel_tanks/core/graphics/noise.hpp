#pragma once

#include <cstdint>

#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt {

constexpr std::uint32_t hash_at(int x, int y, std::uint32_t salt) {
    std::uint32_t hash = static_cast<std::uint32_t>(x) * 0x9e3779b1U ^
                         static_cast<std::uint32_t>(y) * 0x85ebca77U ^ salt * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15U) * 0x2c1b3c6dU;
    return hash ^ hash >> 13U;
}

constexpr float white_noise(int x, int y, std::uint32_t salt) {
    return static_cast<float>(hash_at(x, y, salt) >> 8U) / static_cast<float>(1U << 24U);
}

constexpr float white_noise(int x, int y, int z, std::uint32_t salt) {
    return white_noise(x, y, hash_at(z, 0, salt));
}

constexpr float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

template <class Sample>
constexpr float smooth_sample(float x, float y, Sample sample) {
    const int west = floored(x);
    const int north = floored(y);
    const float east_share = ease::smoothstep(x - real(west));
    return lerp(lerp(sample(west, north), sample(west + 1, north), east_share),
                lerp(sample(west, north + 1), sample(west + 1, north + 1), east_share),
                ease::smoothstep(y - real(north)));
}

constexpr float value_noise(int x, int y, float width, float depth, std::uint32_t salt) {
    return smooth_sample(real(x) / width, real(y) / depth,
                         [salt](int column, int row) { return white_noise(column, row, salt); });
}

template <class Items>
const auto& variant_at(const Items& items, int x, int y, std::uint32_t salt) {
    return items[(hash_at(x, y, salt) >> 8U) % items.size()];
}

}
