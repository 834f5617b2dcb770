#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "voxel_tanks/core/graphics/colour.hpp"
#include "voxel_tanks/core/names.hpp"

namespace vt::test {

enum class Vision : std::uint8_t { typical, protanopia, deuteranopia, tritanopia };

constexpr auto names_of(Vision) {
    return name_list("typical", "protanopia", "deuteranopia", "tritanopia");
}

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// Machado, Oliveira and Fernandes (2009), severity 1.0, for linear RGB.
inline constexpr std::array<Matrix, 4> vision_matrices{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}};
inline constexpr Matrix rgb_to_xyz{
    {{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};

inline double dot(const Triple& one, const Triple& other) {
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

inline Triple linear_rgb(Colour colour) {
    static const auto linear = [] {
        std::array<double, 256> table{};
        for (std::size_t value = 0; value < table.size(); ++value) {
            const double share = static_cast<double>(value) / opaque;
            table[value] = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return {linear[colour.red], linear[colour.green], linear[colour.blue]};
}

inline double luminance_of(Colour colour) {
    return dot(rgb_to_xyz[1], linear_rgb(colour));
}

inline double contrast_between(Colour one, Colour other) {
    const double ratio = (luminance_of(one) + 0.05) / (luminance_of(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

inline Triple lab_as_seen(Colour colour, Vision vision) {
    Triple seen{};
    std::ranges::transform(vision_matrices[index_of(vision)], seen.begin(), [&](const Triple& row) {
        return std::clamp(dot(row, linear_rgb(colour)), 0.0, 1.0);
    });
    Triple xyz{};
    std::ranges::transform(rgb_to_xyz, xyz.begin(), [&](const Triple& row) {
        const double share_of_white = dot(row, seen) / dot(row, {1, 1, 1});
        return share_of_white > 0.008856 ? std::cbrt(share_of_white) : 7.787 * share_of_white + 16.0 / 116;
    });
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

inline double difference_between(Colour one, Colour other, Vision vision) {
    const Triple first = lab_as_seen(one, vision);
    const Triple second = lab_as_seen(other, vision);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

}
