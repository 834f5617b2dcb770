#include "shell_drawing.hpp"

#include "../upgrades/upgraded_shells.hpp"
#include "dimensions.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr Colour shell_glow = rgb(0x8a7440);
constexpr float shell_glow_radius = 14;
constexpr float shell_length = 9;
constexpr float shell_shadow_width = 2.6F;
constexpr int brick_angles_per_tick = 2;

float lag_of_shells(const TankScene& scene, const FrameState& frame) {
    return in_voxels(scene.rules.shell_speed) * (1 - frame.between_ticks) + shell_length / 3;
}

Vec3 ground_under(const Shell& shell, float lag) {
    return position_of(shell.position) - towards(shell.direction, lag);
}

void draw_thrown_brick(ModelRenderer& renderer, const TankScene& scene, const Shell& shell, Vec3 at) {
    const int spin = scene.view_settings.full_motion ? shell.age.count() * brick_angles_per_tick : 0;
    renderer.draw_model("upgrades/thrown_brick",
                        {.finish = SpriteFinish::outlined, .angle = spin % (baked_angles / 2)}, at);
}

void draw_shell(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame,
                const Shell& shell) {
    const float lag = lag_of_shells(scene, frame);
    const Vec3 at = ground_under(shell, lag) +
                    above(gun_height - 1 + height_of_hop(shell, in_voxels(shell.travelled()) - lag));
    if (shell.is_brick) return draw_thrown_brick(renderer, scene, shell, at);
    if (scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), at, shell_glow_radius,
                           mixed(shell_glow, tracer_colour(scene, frame.state, shell), 0.4F), 1);
    renderer.draw_model("things/shell",
                        {.finish = SpriteFinish::outlined,
                         .angle = angle_of(turns_of(shell.direction)),
                         .barrel = tracer_colour(scene, frame.state, shell)},
                        at);
}

}

void draw_shell_shadows(SceneRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    for (const Shell& shell : frame.state.shells) {
        const bool sideways = is_horizontal(shell.direction);
        renderer.draw_rect(ground_under(shell, lag_of_shells(scene, frame)),
                           sideways ? shell_length : shell_shadow_width,
                           sideways ? shell_shadow_width : shell_length, voxel::shadow_colour);
    }
}

void draw_shells(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    for (const Side side : {Side::players, Side::enemies})
        for (const Shell& shell : frame.state.shells)
            if (frame.state.tank(shell.owner).side() == side) draw_shell(renderer, scene, frame, shell);
}

}
