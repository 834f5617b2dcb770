#include "face_lighting.hpp"

#include <algorithm>
#include <cmath>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::voxel {
namespace {

struct OcclusionSample {
    int first;
    int second;
    int out;
    float weight;
};

constexpr auto occlusion_samples = [] {
    struct Ring {
        int straight;
        int diagonal;
        int out;
        float weight;
    };
    constexpr std::array rings{Ring{2, 2, 1, 0.034F}, Ring{4, 3, 2, 0.03F},
                               Ring{occlusion_reach - 1, 5, 4, 0.024F}};
    std::array<OcclusionSample, rings.size() * 8> samples{};
    std::size_t next = 0;
    for (const Ring& ring : rings)
        for (const int first : {-1, 0, 1})
            for (const int second : {-1, 0, 1})
                if (const int distance = first * second == 0 ? ring.straight : ring.diagonal;
                    first != 0 || second != 0)
                    samples[next++] = {first * distance, second * distance, ring.out, ring.weight};
    return samples;
}();

constexpr float corner_darkening = 0.1F;
constexpr float side_occlusion = 0.7F;
constexpr Light south_shade{0.66F, 0.64F, 0.7F};
constexpr Light shade_per_east{-0.21F, -0.2F, -0.16F};
constexpr float sun_on_sides = 0.9F;
constexpr int lamplight_patch = voxels_per_tile / 4;
constexpr float lamp_strength = 2.1F;
constexpr float lamp_wrap = 0.25F;
constexpr float lamp_saturation = 0.75F;
constexpr float lamp_rolloff = 0.7F;
constexpr float moonlight_outshone = 0.4F;
constexpr float reflection_half_width = 4.5F;
constexpr float reflection_widening = 0.08F;
constexpr float reflection_sway = 7;
constexpr float reflection_strength = 1.1F;
constexpr float calm_row_share = 0.42F;
constexpr float water_sheen = 0.3F;

bool is_blocked(const Volume& volume, Vec3 from, const PlacedLamp& placed) {
    const Vec3 path = placed.lamp.at - from;
    const int steps = floored(std::max(std::abs(path.x), std::abs(path.y)) / 2);
    for (int step = 1; step < steps; ++step) {
        const Vec3 at = from + path * (real(step) / real(steps));
        const Cell cell{floored(at.x), floored(at.y), floored(at.z)};
        if (placed.housing.holds({cell.x, cell.y})) return false;
        if (volume.is_solid(cell)) return true;
    }
    return false;
}

float middle_of_patch(int place) {
    return (real(floor_divided(place, lamplight_patch)) + 0.5F) * lamplight_patch;
}

Light lamplight_at(const Volume& volume, Cell open_cell, const Side& side) {
    const Vec3 at = corner_of(open_cell) + Vec3{0.5F, 0.5F, 0.5F};
    const Vec3 patch =
        side.is_top() ? Vec3{middle_of_patch(open_cell.x), middle_of_patch(open_cell.y), at.z} : at;
    Light sum{0, 0, 0};
    for (const PlacedLamp& placed : volume.lamps()) {
        const Vec3 path = placed.lamp.at - patch;
        const float squared = path.x * path.x + path.y * path.y + path.z * path.z;
        const float closeness = 1 - squared / real(placed.lamp.reach * placed.lamp.reach);
        if (closeness <= 0 || is_blocked(volume, at, placed)) continue;
        const Vec3 normal = corner_of(side.normal);
        const float facing =
            (path.x * normal.x + path.y * normal.y + path.z * normal.z) / std::sqrt(squared + 1);
        const float received = std::max(0.0F, lamp_wrap + (1 - lamp_wrap) * facing);
        sum = sum +
              light_of(placed.lamp.colour) * (lamp_strength * closeness * closeness * closeness * received);
    }
    return sum;
}

Light with_lamplight(Light light, Light lamplight, Light brightest) {
    const auto screened = [](float base, float added, float limit) {
        return base + std::max(0.0F, limit - base) * added / (lamp_saturation + added * lamp_rolloff);
    };
    const float strongest = std::min(1.0F, std::max({lamplight.red, lamplight.green, lamplight.blue}));
    const Light moonlight = light * (1 - moonlight_outshone * strongest);
    return {screened(moonlight.red, lamplight.red, brightest.red),
            screened(moonlight.green, lamplight.green, brightest.green),
            screened(moonlight.blue, lamplight.blue, brightest.blue)};
}

struct Neighbourhood {
    Neighbourhood(const Volume& volume, Cell centre, const Side& side) {
        for (int second = 0; second < 3; ++second)
            for (int first = 0; first < 3; ++first) {
                const Cell cell = centre + side.first_edge * (first - 1) + side.second_edge * (second - 1);
                solid[second][first] = volume.is_solid(cell) ? 1 : 0;
                shaded[second][first] = side.is_top() && volume.is_shaded(cell) ? 1 : 0;
            }
    }

    using Cells = std::array<std::array<int, 3>, 3>;

    static int around_corner(const Cells& cells, std::size_t corner) {
        const std::size_t first = corner % 2;
        const std::size_t second = corner / 2;
        return cells[second][first] + cells[second][first + 1] + cells[second + 1][first] +
               cells[second + 1][first + 1];
    }

    Cells solid{};
    Cells shaded{};
};

}

float openness_at(const Volume& volume, Cell open_cell, const Side& side) {
    float hidden = 0;
    for (const OcclusionSample& sample : occlusion_samples)
        if (volume.is_solid(open_cell + side.first_edge * sample.first + side.second_edge * sample.second +
                            side.normal * sample.out))
            hidden += sample.weight;
    return 1 - (side.is_top() ? hidden : hidden * side_occlusion);
}

Light side_shade(const Side& side, float turns) {
    if (side.is_top()) return {};
    return south_shade + shade_per_east * rotated({real(side.normal.x), real(side.normal.y)}, turns).x;
}

CornerLights light_on(const Volume& volume, const Lighting& lighting, Cell voxel, const Side& side,
                      Light shade, Light brightest_lamplit) {
    const Cell open_cell = voxel + side.normal;
    const Neighbourhood near(volume, open_cell, side);
    const float openness = openness_at(volume, open_cell, side);
    const Light lamplight = lamplight_at(volume, open_cell, side);
    CornerLights lights;
    for (std::size_t corner = 0; corner < lights.size(); ++corner) {
        const int solid = Neighbourhood::around_corner(near.solid, corner);
        const int shaded = Neighbourhood::around_corner(near.shaded, corner);
        const float sunlit =
            side.is_top() ? real(4 - shaded) / real(std::max(1, 4 - solid)) : sun_on_sides * openness;
        const float crease = 1 - corner_darkening * real(solid);
        const Light daylight = (lighting.sky * openness + lighting.sun * sunlit) * shade;
        lights[corner] =
            (lighting.lamps_burn ? with_lamplight(daylight, lamplight, brightest_lamplit) : daylight) *
            crease;
    }
    return lights;
}

Light lamps_mirrored_at(const Volume& volume, Cell water) {
    Light sum{0, 0, 0};
    for (const PlacedLamp& placed : volume.lamps()) {
        const Vec3 away = corner_of(water) - placed.lamp.at;
        const float closeness = 1 - std::hypot(away.x, away.y) / real(placed.lamp.reach);
        if (closeness <= 0) continue;
        const auto roll = [&](std::uint32_t salt) { return white_noise(placed.housing.x, water.y, salt); };
        const float aside = std::abs(away.x + (roll(1) - 0.5F) * reflection_sway);
        const float half_width = (reflection_half_width + away.y * reflection_widening) * roll(2);
        const bool is_mirrored = away.y > 0 && aside < half_width + 1 && roll(3) > calm_row_share;
        sum = sum + light_of(placed.lamp.colour) *
                        (closeness * (water_sheen * closeness + (is_mirrored ? reflection_strength : 0)));
    }
    return sum;
}

float haze_at(const Haze& haze, Cell cell) {
    const Rect clear = haze.clear_area;
    const int outside =
        std::max({0, clear.x - cell.x, cell.x - clear.right(), clear.y - cell.y, cell.y - clear.bottom()});
    return haze.most * ease::out_quad(std::min(1.0F, real(outside) / haze.distance));
}

}
