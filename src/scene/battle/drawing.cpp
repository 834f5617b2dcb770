#include "../common/effect_drawing.hpp"
#include "../upgrades/attachments.hpp"
#include "../upgrades/loadouts.hpp"
#include "../upgrades/upgrade_markers.hpp"
#include "burning_wrecks.hpp"
#include "dimensions.hpp"
#include "layers.hpp"
#include "markers/markers.hpp"
#include "mission_drawing.hpp"
#include "shell_drawing.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr std::array heating_barrel{rgb(0xff4a2e), rgb(0xff8a2a), rgb(0xffd23f)};
constexpr Colour wind_up_glow = rgb(0xff6a30);
constexpr float thickest_clear_smoke = 4;
constexpr float recoil_distance = 2.5F;
constexpr Vec3 turret_lean{1.4F, 2.4F};
constexpr float in_front_of_walls = 4 * tile_voxels;
constexpr float voxels_per_tread_frame = 1.5F;
constexpr float crate_drop_height = 56;
constexpr float wind_up_glow_radius = 12;
constexpr float gathering_radius = 7;
constexpr int gathering_sparks = 5;
constexpr Colour firelight_colour = rgb(0xf87020);
constexpr float firelight_radius = 32;
constexpr float firelight_by_day = 0.5F;
constexpr Ticks shield_warning = ticks(1200ms);
constexpr float shield_side = 33;
constexpr float shield_height = 4;

Colour barrel_colour(const State& state, const Rules& rules, const Tank& tank) {
    if (charge_of(state, rules, tank) == 1) return signal::explosive;
    if (tank.ability.activity == Activity::charging) return heating_barrel.back();
    if (tank.wind_up || tank.ability.activity == Activity::preparing)
        return heating_barrel[std::min<std::size_t>(floored(heat_of(tank, rules) * heating_barrel.size()),
                                                    heating_barrel.size() - 1)];
    return {};
}

float height_of_drop(const TankScene& scene, const Tank& tank) {
    if (tank.alive) return 0;
    return is_echo(scene.rules, tank)
               ? 0
               : crate_drop_height * ease::out_quad(share_of(tank.respawn, crate_fall_time));
}

bool is_drawn(const TankScene& scene, const Tank& tank) {
    return tank.alive ||
           (is_announced(scene.rules, tank) && tank.respawn < crate_fall_time && running(tank.respawn));
}

void draw_hull(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame, const Tank& tank) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    SpriteStyle style{.finish = SpriteFinish::outlined_with_shadow,
                      .angle = angle_of(pose.turns),
                      .paint = scene.view_settings.colour_of(tank),
                      .attachments = attachments_of(scene, frame.state, tank, Mount::hull)};
    if (tank.explosive_shells > 0) style.cargo = &scene.sprites.library().model("tanks/shell_rack");
    if (style.angle == angle_of(turns_of(tank.facing)))
        style.tread = floored(pose.odometer / voxels_per_tread_frame) % tread_frames;
    const Vec3 place = frame.position_of(pose) + above(height_of_drop(scene, tank));
    renderer.draw_sorted(*pose.models.hull, style, place, nearness_of(place), pose.opacity);
}

float foreshortening_of(Vec3 forward) {
    return std::max(0.0F, forward.x * turret_lean.x + forward.y * turret_lean.y);
}

void draw_turret(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame, const Tank& tank,
                 SpriteFinish finish = SpriteFinish::outlined_with_shadow) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    const Vec3 forward = around(pose.turns, 1);
    const bool is_one_piece = spec_of(scene.rules, tank).armour != Armour::none;
    const Vec3 place =
        frame.position_of(pose) + above(real(pose.models.hull->height()) + height_of_drop(scene, tank)) +
        forward *
            (is_one_piece ? 0 : foreshortening_of(forward) - ease::in_quad(pose.recoil) * recoil_distance);
    renderer.draw_sorted(*pose.models.turret,
                         {.finish = finish,
                          .angle = angle_of(pose.turns),
                          .paint = scene.view_settings.colour_of(tank),
                          .barrel = barrel_colour(frame.state, scene.rules, tank),
                          .attachments = attachments_of(scene, frame.state, tank, Mount::turret)},
                         place, nearness_of(place) + in_front_of_walls, pose.opacity);
}

void draw_shield(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame, const Tank& tank) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    if (!tank.alive || !running(tank.shield) || pose.opacity == 0) return;
    const Vec3 at = frame.position_of(pose);
    const int side =
        std::max(1, rounded(renderer.camera().pixels(shield_side * real(tank.size) / hull_size)));
    const float failing = tank.shield < shield_warning ? 0.5F + frame.bob(2.5F, 0.4F) : 1;
    renderer.draw_sorted(
        {scene.sprites.shield_bubble(),
         centred_on(renderer.camera().project(at + above(shield_height)), {side, side}), white, failing},
        nearness_of(at) + in_front_of_walls / 2);
}

void draw_players_through_smoke(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    for (const Tank& player : players_in(frame.state)) {
        const auto is_near = [at = position_of(player.position)](const Puff& puff) {
            return puff.side > thickest_clear_smoke &&
                   std::hypot(puff.at.x - at.x, puff.at.y - at.y) < 3 * tile_voxels;
        };
        if (player.alive && std::ranges::any_of(scene.effects.puffs, is_near))
            draw_turret(renderer, scene, frame, player, SpriteFinish::outlined);
    }
    renderer.flush_sorted();
}

void bake_one_tank_ahead(const TankScene& scene, const FrameState& frame, const Camera& camera) {
    const Tank& tank = frame.state.tanks[scene.clock.count() % frame.state.tanks.size()];
    ui::DrawList unseen;
    ModelRenderer renderer(unseen, camera, scene.sprites);
    draw_hull(renderer, scene, frame, tank);
    draw_turret(renderer, scene, frame, tank);
}

void draw_crate(ModelRenderer& renderer, const Crate& crate) {
    const float falling = std::max(0.0F, 1 - share_of(crate.age, crate_fall_time));
    const Vec3 at = position_of(hull_centre(crate.spot), crate_drop_height * ease::out_quad(falling));
    renderer.draw_sorted(
        thing_pose(renderer.sprites().library(), crate.kind, {}).model,
        {.finish = falling > 0 ? SpriteFinish::outlined : SpriteFinish::outlined_with_shadow}, at,
        nearness_of(at));
}

void draw_firelight(SceneRenderer& renderer, const TankScene& scene) {
    const float brightest = scene.landscape.is_dark() ? 1 : firelight_by_day;
    for (const Scorch* wreck : burning_wrecks(scene.effects))
        renderer.draw_glow(scene.sprites.glow(), wreck->at, firelight_radius, firelight_colour,
                           brightest * (1 - ease::in_cubic(share_of(wreck->life.age, wreck_burning_time))));
}

void draw_wind_up(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame,
                  const Tank& tank) {
    const float heat = heat_of(tank, scene.rules);
    const Vec3 muzzle = frame.position_of(scene.poses[index_of(tank.id)]) +
                        towards(tank.aim(), muzzle_reach_of(tank)) + above(gun_height);
    if (scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), muzzle, wind_up_glow_radius, wind_up_glow, (1 + heat) / 2);
    for (int spark = 0; spark < gathering_sparks; ++spark)
        renderer.draw_cube(
            muzzle + around(real(spark) / gathering_sparks + heat / 4, gathering_radius * (1 - heat)),
            1 + heat, heating_barrel.back(), CubeFinish::glowing);
}

}

FrameState frame_of(const TankScene& scene, const State& state, float between_ticks) {
    return {
        state, between_ticks,
        scene.view_settings.full_motion ? (real(scene.clock.count()) + between_ticks) / ticks_per_second : 0};
}

void draw_ground_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    if (scene.view_settings.full_motion) draw_firelight(renderer, scene);
    draw_ground_effects(renderer, scene.effects, frame.between_ticks);
    draw_upgrades_on_ground(renderer, scene, frame);
    draw_hazard_markers(renderer, scene, frame);
    draw_ground_markers(renderer, scene, frame);
    draw_shell_shadows(renderer, scene, frame);
}

void draw_object_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    for (const Crate& crate : frame.state.crates) draw_crate(renderer, crate);
    draw_things(renderer, scene, frame);
    for (const Tank& tank : frame.state.tanks) {
        if (!is_drawn(scene, tank)) continue;
        draw_hull(renderer, scene, frame, tank);
        draw_shield(renderer, scene, frame, tank);
        draw_turret(renderer, scene, frame, tank);
    }
}

void draw_effect_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    draw_airborne_effects(renderer, scene.effects, detail_for(scene.view_settings.full_motion),
                          frame.between_ticks);
    draw_players_through_smoke(renderer, scene, frame);
    for (const Tank& tank : frame.state.tanks)
        if (tank.wind_up) draw_wind_up(renderer, scene, frame, tank);
    draw_upgrades_overhead(renderer, scene, frame);
    draw_shells(renderer, scene, frame);
    draw_lobs(renderer, scene, frame);
}

void draw_overlay_layer(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    draw_overhead_markers(renderer, scene, frame);
    draw_mission_markers(renderer, scene, frame);
    draw_floating_texts(renderer, scene.effects);
}

void draw(ui::DrawList& list, BattleScene& scene, const State& state, Rect window, Camera camera,
          float between_ticks) {
    const bool full_motion = scene.view_settings.full_motion;
    const FrameState frame = frame_of(scene, state, between_ticks);
    ModelRenderer renderer(list, full_motion ? camera.shaken_by(scene.effects.shake_offset) : camera,
                           scene.sprites);
    scene.field.look_through(camera, window);
    if (!scene.field.has_picture()) {
        bake_one_tank_ahead(scene, frame, camera);
        return scene.field.draw_fade_in(renderer);
    }
    scene.field.draw_ground(renderer, frame.seconds);
    draw_ground_layer(renderer, scene, frame);
    scene.field.draw_walls(renderer);
    draw_object_layer(renderer, scene, frame);
    renderer.flush_sorted();
    draw_effect_layer(renderer, scene, frame);
    if (full_motion) scene.field.draw_weather(renderer, frame.seconds);
    draw_overlay_layer(renderer, scene, frame);
    scene.field.draw_fade_in(renderer);
}

}
