#include "upgrade_markers.hpp"

#include "../battle/dimensions.hpp"
#include "loadouts.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr Colour unarmed_dud_light = rgb(0x6d7488);
constexpr float dud_ring_spacing = 5;
constexpr float dud_ring_dot = 1.2F;
constexpr float dud_ring_opacity = 0.7F;
constexpr Vec3 magnet_mark_offset{-2, -17};
constexpr Vec3 plate_mark_offset{-15, 12};
constexpr float plate_mark_spacing = 6;
constexpr float charge_radius = 9;
constexpr float charge_glow_radius = 10;
constexpr int charge_sparks = 4;

void draw_duds_of(ModelRenderer& renderer, const TankScene& scene, const State& state, const Tank& player) {
    const UpgradeSpec* spec = held_spec(state, scene.rules, player.id, Upgrade::dud);
    if (spec == nullptr) return;
    const Colour paint = scene.view_settings.colour_of(player);
    for (const Dud& dud : state.loadouts[index_of(player.id)].duds) {
        const Vec3 at = position_of(hull_centre(dud.spot));
        const bool is_armed = dud.age >= spec->time;
        if (is_armed)
            renderer.draw_dotted_ring(at, real(spec->blast_radius) * tile_voxels, dud_ring_spacing,
                                      dud_ring_dot, faded(paint, dud_ring_opacity));
        renderer.draw_model("upgrades/dud",
                            {.finish = SpriteFinish::outlined_with_shadow,
                             .paint = paint,
                             .barrel = is_armed ? signal::allowed : unarmed_dud_light},
                            at);
    }
}

void draw_charge(ModelRenderer& renderer, const TankScene& scene, Vec3 muzzle, float charge) {
    if (charge == 1 && scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), muzzle, charge_glow_radius, signal::explosive, 0.75F);
    if (charge == 0 || charge == 1) return;
    for (int spark = 0; spark < charge_sparks; ++spark)
        renderer.draw_cube(
            muzzle + around((real(spark) + charge) / charge_sparks, charge_radius * (1 - charge)), 1 + charge,
            signal::explosive, CubeFinish::outlined);
}

void draw_plate_marks(ModelRenderer& renderer, Vec3 at, int plates) {
    for (int plate = 0; plate < plates; ++plate)
        renderer.draw_model(
            "upgrades/plate_mark", {.finish = SpriteFinish::outlined},
            at + plate_mark_offset + towards(Direction::right, real(plate) * plate_mark_spacing));
}

}

void draw_upgrades_on_ground(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    if (frame.state.loadouts.empty()) return;
    for (const Tank& player : players_in(frame.state)) draw_duds_of(renderer, scene, frame.state, player);
    for (const Tank& tank : frame.state.tanks) {
        if (!tank.alive) continue;
        const Vec3 at = frame.position_of(scene.poses[index_of(tank.id)]);
        if (tank.restraint && !tank.restraint->jams_gun)
            renderer.draw_model("upgrades/tar_puddle", {.finish = SpriteFinish::outlined}, at);
        if (running(tank.hidden))
            renderer.draw_model("upgrades/camouflage", {.finish = SpriteFinish::outlined_with_shadow}, at);
    }
}

void draw_upgrades_overhead(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    if (frame.state.loadouts.empty()) return;
    for (const Tank& tank : frame.state.tanks) {
        if (!tank.alive) continue;
        const Vec3 at = frame.position_of(scene.poses[index_of(tank.id)]);
        if (tank.restraint && tank.restraint->jams_gun)
            renderer.draw_model("upgrades/magnet_mark", {.finish = SpriteFinish::outlined},
                                at + magnet_mark_offset);
        draw_charge(renderer, scene, at + towards(tank.aim(), muzzle_reach) + above(gun_height),
                    charge_of(frame.state, scene.rules, tank));
        draw_plate_marks(renderer, at, plates_left(frame.state, scene.rules, tank));
    }
}

}
