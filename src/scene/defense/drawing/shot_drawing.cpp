#include "shot_drawing.hpp"

#include <cmath>

#include "../tower_looks.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr float trail_whiteness = 0.45F;
constexpr float thinnest_trail = 0.35F;
constexpr float trail_cube_spacing = 0.55F;
constexpr float thinnest_afterglow = 0.5F;
constexpr float white_hot_share = 0.3F;
constexpr float glow_per_side = 5;
constexpr float trail_per_rank = 5;

}

void draw_tracer(const DefenseFrame& frame, const Tracer& tracer) {
    const ShotStyle& style = look_of(tracer.kind).shot;
    const BranchShot look =
        tracer.branch ? branch_shots[index_of(*tracer.branch)] : BranchShot{colour_of(tracer.kind)};
    const Vec3 to_target = tracer.to - tracer.from;
    const Vec3 span = to_target + on_ground(to_target) *
                                      (look.overshoot / std::max(1.0F, std::hypot(to_target.x, to_target.y)));
    const float length = std::max(1.0F, std::hypot(span.x, span.y) + style.tracer_arc / 2);
    const auto along_flight = [&](float share) {
        return tracer.from + span * share + above(style.tracer_arc * share * (1 - share));
    };
    const Ticks flown = tracer.life.age + one_tick;
    const float head = std::min(1.0F, share_of(flown, style.flight_time));
    const float left =
        flown > style.flight_time ? 1 - share_of(flown - style.flight_time, style.afterglow + one_tick) : 1;
    const float side = style.tracer_size * shot_scale(tracer.rank) * look.thickness;
    const Colour colour = mixed(look.colour, white, tracer.branch ? 0 : trail_whiteness);
    if (frame.scene.full_motion) {
        const float trail =
            std::min(style.trail_length * look.trail_factor + trail_per_rank * real(tracer.rank),
                     head * length) *
            std::sqrt(left);
        const int cubes = floored(trail / (side * trail_cube_spacing));
        for (int behind = cubes; behind > 0; --behind) {
            const float nearness_to_tail = real(behind) / real(cubes);
            frame.renderer.draw_cube(
                along_flight(head - trail * nearness_to_tail / length),
                side * lerp(1, thinnest_trail, nearness_to_tail) * lerp(thinnest_afterglow, 1, left),
                nearness_to_tail < white_hot_share ? white : colour, CubeFinish::glowing);
        }
        if (frame.scene.site.is_night())
            frame.renderer.draw_glow(frame.scene.sprites.glow(), along_flight(head - trail / length / 2),
                                     side * glow_per_side, colour_of(tracer.kind), left);
    }
    if (flown <= style.flight_time)
        frame.renderer.draw_cube(along_flight(head), side, white,
                                 frame.scene.site.is_night() ? CubeFinish::glowing : CubeFinish::outlined);
}

}
