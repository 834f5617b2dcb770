#include "shot_drawing.hpp"

#include <cmath>

#include "shot_styles.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr float trail_whiteness = 0.45F;
constexpr float thinnest_trail = 0.35F;
constexpr float trail_cube_spacing = 1.3F;
constexpr float trail_per_rank = 9;

}

void draw_tracer(const DefenseFrame& frame, const Tracer& tracer) {
    const ShotStyle& style = shot_styles[index_of(tracer.kind)];
    const Vec3 span = tracer.to - tracer.from;
    const float length = std::max(1.0F, std::hypot(span.x, span.y) + style.tracer_arc / 2);
    const auto along_flight = [&](float share) {
        return tracer.from + span * share + above(style.tracer_arc * share * (1 - share));
    };
    const float side = style.tracer_size * shot_scale(tracer.rank);
    const float head = share_of(tracer.life.age + one_tick, tracer.life.span);
    const float trail = frame.scene.full_motion ? style.trail_length + trail_per_rank * real(tracer.rank) : 0;
    const int cubes = floored(std::min(trail, head * length) / (side * trail_cube_spacing));
    const Colour colour = mixed(colour_of(tracer.kind), white, trail_whiteness);
    for (int behind = cubes; behind > 0; --behind)
        frame.renderer.draw_cube(along_flight(head - real(behind) * side * trail_cube_spacing / length),
                                 side * lerp(1, thinnest_trail, real(behind) / real(cubes)), colour,
                                 CubeFinish::glowing);
    frame.renderer.draw_cube(along_flight(head), side, white, CubeFinish::outlined);
}

}
