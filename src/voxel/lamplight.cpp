#include "lamplight.hpp"

#include <algorithm>
#include <cmath>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::voxel {
namespace {

constexpr int lamplight_patch = voxels_per_tile / 4;
constexpr float lamp_strength = 10;
constexpr float lamp_core_share = 0.33F;
constexpr float lamp_wrap = 0.2F;
constexpr float halo_share = 0.3F;
constexpr float halo_strength = 0.6F;
constexpr float reflection_half_width = 4.5F;
constexpr float reflection_widening = 0.08F;
constexpr float reflection_sway = 7;
constexpr float reflection_strength = 1.1F;
constexpr float calm_row_share = 0.42F;
constexpr float water_sheen = 0.3F;

bool is_blocked(const Volume& volume, Vec3 from, const PlacedLamp& placed) {
    const Vec3 path = placed.lamp.at - from;
    const int steps = floored(std::max(std::abs(path.x), std::abs(path.y)));
    const Vec3 stride = path * (1 / real(std::max(1, steps)));
    for (int step = 1; step < steps; ++step) {
        const Vec3 at = from + stride * real(step);
        const Cell cell{floored(at.x), floored(at.y), floored(at.z)};
        if (placed.housing.holds({cell.x, cell.y})) return false;
        if (volume.is_solid(cell)) return true;
    }
    return false;
}

float middle_of_patch(int place) {
    return (real(floor_divided(place, lamplight_patch)) + 0.5F) * lamplight_patch;
}

float dot_product(Vec3 one, Vec3 other) {
    return one.x * other.x + one.y * other.y + one.z * other.z;
}

float squared_share_of_reach(Vec3 path, const Lamp& lamp) {
    return dot_product(path, path) / real(lamp.reach * lamp.reach);
}

float falloff_at(float squared_share) {
    return ease::in_quad(1 - squared_share) / (1 + squared_share / (lamp_core_share * lamp_core_share));
}

}

Light lamp_energy_on(const Volume& volume, Cell voxel, const Side& side) {
    const Cell open_cell = voxel + side.normal;
    const Vec3 at = corner_of(open_cell) + Vec3{0.5F, 0.5F, 0.5F};
    const Vec3 patch =
        side.is_top() ? Vec3{middle_of_patch(open_cell.x), middle_of_patch(open_cell.y), at.z} : at;
    Light sum{0, 0, 0};
    for (const PlacedLamp& placed : volume.lamps()) {
        const Vec3 path = placed.lamp.at - patch;
        const float squared_share = squared_share_of_reach(path, placed.lamp);
        if (squared_share >= 1 || is_blocked(volume, at, placed)) continue;
        const float facing =
            dot_product(path, corner_of(side.normal)) / std::sqrt(dot_product(path, path) + 1);
        const float received = std::max(0.0F, lamp_wrap + (1 - lamp_wrap) * facing);
        const Light colour = light_of(placed.lamp.colour);
        sum = sum + colour * colour * (lamp_strength * falloff_at(squared_share) * received);
    }
    return sum;
}

Light lamp_haloes_over(const Volume& volume, Cell voxel) {
    static const Projection view(View::field, 1);
    Light sum{0, 0, 0};
    for (const PlacedLamp& placed : volume.lamps()) {
        const Vec3 path = placed.lamp.at - corner_of(voxel) - Vec3{0.5F, 0.5F, 1};
        const float depth = 1 - squared_share_of_reach(path, placed.lamp);
        if (depth <= 0) continue;
        const Vec2 seen = view.of(path);
        const float closeness =
            1 - std::sqrt(seen.x * seen.x + seen.y * seen.y) / (halo_share * real(placed.lamp.reach));
        if (closeness > 0)
            sum = sum + light_of(placed.lamp.colour) * (halo_strength * closeness * closeness * depth);
    }
    return sum;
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

}
