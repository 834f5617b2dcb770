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
                      Light shade) {
    const Cell open_cell = voxel + side.normal;
    const Neighbourhood near(volume, open_cell, side);
    const float openness = openness_at(volume, open_cell, side);
    CornerLights lights;
    for (std::size_t corner = 0; corner < lights.size(); ++corner) {
        const int solid = Neighbourhood::around_corner(near.solid, corner);
        const int shaded = Neighbourhood::around_corner(near.shaded, corner);
        const float sunlit =
            side.is_top() ? real(4 - shaded) / real(std::max(1, 4 - solid)) : sun_on_sides * openness;
        const float crease = 1 - corner_darkening * real(solid);
        lights[corner] = (lighting.sky * openness + lighting.sun * sunlit) * shade * crease;
    }
    return lights;
}

float haze_at(const Haze& haze, Cell cell) {
    const Rect clear = haze.clear_area;
    const int outside =
        std::max({0, clear.x - cell.x, cell.x - clear.right(), clear.y - cell.y, cell.y - clear.bottom()});
    return haze.most * ease::out_quad(std::min(1.0F, real(outside) / haze.distance));
}

}
