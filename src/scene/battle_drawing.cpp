#include "battle_parts.hpp"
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

void stand_tank(Stage& stage, BattleScene& scene, const Moment& moment, const Tank& tank) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    const Spot place = moment.place_of(pose);
    const Spot kick = around(pose.turret_turns, -pose.recoil * pose.recoil * recoil_distance);
    const Colour paint = scene.presentation.colour_of(tank);
    const int angle = angle_of(pose.hull_turns);
    const int tread =
        angle == angle_of(turns_of(tank.facing)) ? floored(pose.odometer / 2) % tread_frames : 0;
    const float edge = place.y + tile_voxels - 0.1F;
    stage.stand(
        scene.sprites.of(*pose.models.hull,
                         {.finish = Finish::grounded, .angle = angle, .paint = paint, .tread = tread}),
        place + kick * 0.35F, edge);
    const Look turret{.finish = Finish::grounded,
                      .angle = angle_of(pose.turret_turns),
                      .paint = paint,
                      .barrel = barrel_colour(tank, scene.rules)};
    const float turret_edge = edge + 0.2F + (tank.facing == Direction::down ? tile_voxels : 0);
    if (tank.explosive_shells > 0)
        stage.stand(scene.sprites.of("tanks/shell_rack", {.finish = Finish::outlined, .angle = angle}),
                    place + above(deck_height), edge);
    stage.stand(scene.sprites.of(*pose.models.turret, turret), place + kick + above(deck_height),
                turret_edge);
}

void stand_crate(Stage& stage, BattleScene& scene, const Crate& crate) {
    const float falling = std::max(0.0F, 1 - real(crate.age.count()) / real(crate_fall.count()));
    const Spot at = spot_of(hull_centre(crate.spot), crate_drop_height * falling * (2 - falling));
    stage.stand(
        scene.sprites.of("things/crate", {.finish = falling > 0 ? Finish::outlined : Finish::grounded}), at,
        at.y + tile_voxels / 2);
}

void draw_shell(Stage& stage, BattleScene& scene, const Moment& moment, const Shell& shell) {
    const Spot at = spot_of(shell.position) -
                    towards(shell.direction, in_voxels(scene.rules.shell_speed) * (1 - moment.between_ticks));
    const bool hostile = moment.state.tank(shell.owner).side() == Side::enemies;
    const Colour tint = shell.blast_radius > 0 ? ui::theme::explosive : (hostile ? enemy_shell_tint : white);
    stage.dab(at + Spot{2, 1}, 4, 4, voxel::shadow_colour);
    if (scene.presentation.full_motion)
        stage.shine(scene.sprites.glow(), at + above(gun_height), 11, hostile ? wind_up_glow : rgb(0xb89a50),
                    1);
    stage.lay(scene.sprites.of("things/shell",
                               {.finish = Finish::outlined, .angle = angle_of(turns_of(shell.direction))}),
              at + above(gun_height - 1), 1, tint);
}

void draw_wind_up(Stage& stage, BattleScene& scene, const Moment& moment, const Tank& tank) {
    const float heat = heat_of(tank, scene.rules);
    const Spot muzzle = moment.place_of(scene.poses[index_of(tank.id)]) + towards(tank.facing, muzzle_reach) +
                        above(gun_height);
    if (scene.presentation.full_motion)
        stage.shine(scene.sprites.glow(), muzzle, 14, wind_up_glow, 0.5F + heat / 2);
    stage.dotted_ring(muzzle, 3 + 7 * (1 - heat), 5, 1.4F, heating_barrel.back(), heat / 2);
}

}

void draw(ui::DrawList& list, BattleScene& scene, const State& state, Camera camera, float between_ticks) {
    const bool lively = scene.presentation.full_motion;
    const Moment moment{state, between_ticks,
                        lively ? (real(scene.clock.count()) + between_ticks) / ticks_per_second : 0};
    Stage stage(list, lively ? camera.jolted_by(scene.effects.jolt) : camera);
    list.emplace_back(ui::Clip{camera.view});
    scene.field.draw_ground(stage, moment.seconds);
    draw_marks(stage, scene.sprites, scene.effects);
    draw_ground_markers(stage, scene, moment);
    scene.field.stand_walls(stage);
    for (const Crate& crate : state.crates) stand_crate(stage, scene, crate);
    for (const Tank& tank : state.tanks)
        if (tank.alive) stand_tank(stage, scene, moment, tank);
    stage.draw_standing();
    if (lively)
        draw_fireworks(stage, scene.sprites, scene.effects, between_ticks);
    else
        draw_debris_and_smoke(stage, scene.sprites, scene.effects, between_ticks);
    for (const Tank& tank : state.tanks)
        if (tank.wind_up) draw_wind_up(stage, scene, moment, tank);
    for (const Shell& shell : state.shells) draw_shell(stage, scene, moment, shell);
    if (lively) scene.field.draw_weather(stage, moment.seconds);
    draw_overhead_markers(stage, scene, moment);
    draw_captions(stage, scene.effects);
    list.emplace_back(ui::Clip{});
}

}
