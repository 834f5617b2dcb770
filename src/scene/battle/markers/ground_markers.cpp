#include <algorithm>
#include <numbers>

#include "../dimensions.hpp"
#include "aim_line.hpp"
#include "line_of_fire.hpp"
#include "markers.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float crate_ring_cube = 1.4F;
constexpr float ring_side = 30;
constexpr Vec3 ring_offset{-0.5F, -1.5F};
constexpr float crate_ring_radius = 11;
constexpr float headlight_side = 34;
constexpr float headlight_ahead = 23;
constexpr float player_glow_radius = 28;
constexpr float player_glow_strength = 0.5F;

void draw_danger_lane(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame,
                      const Tank& tank) {
    const LineOfFire line = line_of_fire(frame.state, scene.rules, tank);
    draw_chevrons(renderer, line, scene.view_settings.full_motion ? heat_of(tank, scene.rules) : 0);
    draw_blast_reach(renderer, line, tank);
}

void draw_player_ring(SceneRenderer& renderer, const TankScene& scene, const Tank& tank, Vec3 at) {
    const int filled = (scene.rules.reload - tank.reload) * ring_steps / scene.rules.reload;
    const int side = std::max(1, rounded(renderer.camera().pixels(ring_side)));
    renderer.draw_ground_picture(scene.sprites.reload_ring(scene.view_settings.colour_of(tank), filled, side),
                                 at + ring_offset, ring_side);
}

void draw_marks_of(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame,
                   const Tank& tank) {
    const Vec3 at = frame.position_of(scene.poses[index_of(tank.id)]);
    if (scene.landscape.is_dark() && !spec_of(scene.rules, tank).cloaked)
        renderer.draw_ground_picture(scene.sprites.headlight(tank.facing),
                                     at + towards(tank.facing, headlight_ahead), headlight_side);
    if (tank.side() != Side::players) return;
    if (scene.landscape.is_dark() && scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), at, player_glow_radius, scene.view_settings.colour_of(tank),
                           player_glow_strength);
    draw_player_ring(renderer, scene, tank, at);
    if (scene.view_settings.aim_line && frame.state.outcome == Outcome::undecided &&
        shells_left(frame.state) != 0)
        draw_aim_line(renderer, scene, frame.state, tank);
}

}

void draw_ground_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    for (const Crate& crate : frame.state.crates)
        renderer.draw_cube_ring(position_of(hull_centre(crate.spot)), crate_ring_radius + frame.bob(1, 0.6F),
                                crate_ring_cube, signal::reward);
    for (const Tank& tank : frame.state.tanks)
        if (tank.alive) draw_marks_of(renderer, scene, frame, tank);
    for (const Tank& tank : frame.state.tanks)
        if (tank.alive && tank.wind_up) draw_danger_lane(renderer, scene, frame, tank);
}

}
