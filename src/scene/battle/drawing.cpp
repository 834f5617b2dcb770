#include "../common/effect_drawing.hpp"
#include "dimensions.hpp"
#include "markers.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr std::array heating_barrel{rgb(0xff4a2e), rgb(0xff8a2a), rgb(0xffd23f)};
constexpr Colour wind_up_glow = rgb(0xff6a30);
constexpr Colour enemy_shell_tint = rgb(0xffb4a0);
constexpr float recoil_distance = 3;
constexpr float crate_drop_height = 70;

float heat_of(const Tank& tank, const Rules& rules) {
    return std::min(1.0F, real(tank.wind_up.value_or(Ticks::zero()).count()) / real(rules.wind_up.count()));
}

Colour barrel_colour(const Tank& tank, const Rules& rules) {
    if (tank.wind_up) return heating_barrel[floored(heat_of(tank, rules) * 2.4F)];
    return tank.explosive_shells > 0 ? ui::theme::explosive : Colour{};
}

void draw_tank(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame, const Tank& tank) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    const Vec3 place = frame.position_of(pose);
    const Vec3 kick = around(pose.turret_turns, -ease::in_quad(pose.recoil) * recoil_distance);
    const Colour paint = scene.view_settings.colour_of(tank);
    const int angle = angle_of(pose.hull_turns);
    const int tread =
        angle == angle_of(turns_of(tank.facing)) ? floored(pose.odometer / 2) % tread_frames : 0;
    const float edge = place.y + tile_voxels - 0.1F;
    renderer.draw_sorted(
        scene.sprites.of(
            *pose.models.hull,
            {.finish = SpriteFinish::outlined_with_shadow, .angle = angle, .paint = paint, .tread = tread}),
        place + kick * 0.35F, edge);
    const SpriteStyle turret{.finish = SpriteFinish::outlined_with_shadow,
                             .angle = angle_of(pose.turret_turns),
                             .paint = paint,
                             .barrel = barrel_colour(tank, scene.rules)};
    const float turret_edge = edge + 0.2F + (tank.facing == Direction::down ? tile_voxels : 0);
    if (tank.explosive_shells > 0)
        renderer.draw_sorted(
            scene.sprites.of("tanks/shell_rack", {.finish = SpriteFinish::outlined, .angle = angle}),
            place + above(deck_height), edge);
    renderer.draw_sorted(scene.sprites.of(*pose.models.turret, turret), place + kick + above(deck_height),
                         turret_edge);
}

void draw_crate(SceneRenderer& renderer, BattleScene& scene, const Crate& crate) {
    const float falling = std::max(0.0F, 1 - share_of(crate.age, crate_fall_time));
    const Vec3 at = position_of(hull_centre(crate.spot), crate_drop_height * ease::out_quad(falling));
    renderer.draw_sorted(
        scene.sprites.of("things/crate", {.finish = falling > 0 ? SpriteFinish::outlined
                                                                : SpriteFinish::outlined_with_shadow}),
        at, at.y + tile_voxels / 2);
}

void draw_shell(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame, const Shell& shell) {
    const Vec3 at = position_of(shell.position) -
                    towards(shell.direction, in_voxels(scene.rules.shell_speed) * (1 - frame.between_ticks));
    const bool hostile = frame.state.tank(shell.owner).side() == Side::enemies;
    const Colour tint = shell.blast_radius > 0 ? ui::theme::explosive : (hostile ? enemy_shell_tint : white);
    renderer.draw_rect(at + Vec3{2, 1}, 4, 4, voxel::shadow_colour);
    if (scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), at + above(gun_height), 11,
                           hostile ? wind_up_glow : rgb(0xb89a50), 1);
    renderer.draw_decal(scene.sprites.of("things/shell", {.finish = SpriteFinish::outlined,
                                                          .angle = angle_of(turns_of(shell.direction))}),
                        at + above(gun_height - 1), 1, tint);
}

void draw_wind_up(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame, const Tank& tank) {
    const float heat = heat_of(tank, scene.rules);
    const Vec3 muzzle = frame.position_of(scene.poses[index_of(tank.id)]) +
                        towards(tank.facing, muzzle_reach) + above(gun_height);
    if (scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), muzzle, 14, wind_up_glow, 0.5F + heat / 2);
    renderer.draw_dotted_ring(muzzle, 3 + 7 * (1 - heat), 5, 1.4F, heating_barrel.back(), heat / 2);
}

}

void draw(ui::DrawList& list, BattleScene& scene, const State& state, Camera camera, float between_ticks) {
    const bool full_motion = scene.view_settings.full_motion;
    const FrameState frame{state, between_ticks,
                           full_motion ? (real(scene.clock.count()) + between_ticks) / ticks_per_second : 0};
    SceneRenderer renderer(list, full_motion ? camera.shaken_by(scene.effects.shake_offset) : camera);
    list.emplace_back(ui::Clip{camera.view});
    scene.field.draw_ground(renderer, frame.seconds);
    draw_ground_decals(renderer, scene.sprites, scene.effects);
    draw_ground_markers(renderer, scene, frame);
    scene.field.draw_walls(renderer);
    for (const Crate& crate : state.crates) draw_crate(renderer, scene, crate);
    for (const Tank& tank : state.tanks)
        if (tank.alive) draw_tank(renderer, scene, frame, tank);
    renderer.flush_sorted();
    if (full_motion)
        draw_particles(renderer, scene.sprites, scene.effects, between_ticks);
    else
        draw_debris_and_smoke(renderer, scene.sprites, scene.effects, between_ticks);
    for (const Tank& tank : state.tanks)
        if (tank.wind_up) draw_wind_up(renderer, scene, frame, tank);
    for (const Shell& shell : state.shells) draw_shell(renderer, scene, frame, shell);
    if (full_motion) scene.field.draw_weather(renderer, frame.seconds);
    draw_overhead_markers(renderer, scene, frame);
    draw_floating_texts(renderer, scene.effects);
    list.emplace_back(ui::Clip{});
}

}
