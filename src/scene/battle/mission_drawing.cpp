#include "mission_drawing.hpp"

#include "dimensions.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr Colour unarmed_light = rgb(0x6d7488);
constexpr Colour armoured_coupling = rgb(0x3a3d52);
constexpr Colour frozen_tint = rgb(0x9fe8ff);
constexpr float lob_apex = 70;
constexpr float lob_shadow_side = 4;
constexpr float weak_spot_glow_radius = 18;
constexpr float weak_spot_ring_radius = 11;
constexpr float marker_cube = 1.6F;
constexpr float stun_star_height = 16;
constexpr int stun_stars = 3;
constexpr Vec3 goal_pointer_offset{-4, -28};

bool is_goal(const State& state, ThingKind kind) {
    const Objective objective = state.terms->objective;
    return kind == ThingKind::generator || (kind == ThingKind::depot && objective == Objective::depots) ||
           (kind == ThingKind::exit && objective == Objective::exit);
}

void draw_thing(ModelRenderer& renderer, const TankScene& scene, const Thing& thing) {
    auto [model, style] = thing_pose(scene.sprites.library(), thing.kind, scene.view_settings.paint);
    const Vec3 at = position_of(hull_centre(thing.spot));
    if (thing.kind == ThingKind::mine)
        style.barrel = running(thing.ready_in) ? unarmed_light : signal::danger;
    if (is_solid(thing.kind))
        renderer.draw_sorted(model, style, at, nearness_of(at));
    else
        renderer.draw_model(model, style, at);
}

void draw_couplings(ModelRenderer& renderer, const TankScene& scene, const Tank& engine) {
    const Railway railway(engine.home);
    const Length weakest = weak_coupling_distance(scene.rules, engine);
    for (Length distance = weakest; distance < engine.ability.distance; distance += wagon_spacing) {
        const Vec3 at = position_of(railway.point_at(distance), 2);
        renderer.draw_sorted(scene.sprites.library().model("things/coupling"),
                             {.finish = SpriteFinish::outlined,
                              .angle = angle_of(turns_of(railway.heading_at(distance))),
                              .barrel = distance == weakest ? signal::reward : armoured_coupling},
                             at, nearness_of(at));
    }
}

void highlight_weak_spot(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame, Vec3 at) {
    if (scene.view_settings.full_motion)
        renderer.draw_glow(scene.sprites.glow(), at, weak_spot_glow_radius, signal::reward, 0.5F);
    renderer.draw_cube_ring(at, weak_spot_ring_radius + frame.bob(2, 1), marker_cube, signal::reward);
}

void draw_stun(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame, const Tank& tank) {
    const Vec3 at = position_of(tank.position);
    const float half = in_voxels(tank.size / 2);
    for (int star = 0; star < stun_stars; ++star)
        renderer.draw_model(
            "things/stun_star", {.finish = SpriteFinish::outlined},
            at + above(stun_star_height + half) + around(frame.seconds + real(star) / stun_stars, half));
    if (spec_of(scene.rules, tank).armour != Armour::all_but_stunned_rear) return;
    const Vec3 rear = at + towards(opposite(tank.facing), half);
    renderer.draw_model("things/weak_spot",
                        {.finish = SpriteFinish::outlined,
                         .angle = angle_of(turns_of(tank.facing)),
                         .barrel = signal::reward},
                        rear);
    highlight_weak_spot(renderer, scene, frame, rear + above(gun_height));
}

}

void draw_things(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    if (!frame.state.terms) return;
    for (const Thing& thing : frame.state.things)
        if (!is_pick_up(thing.kind) && thing.kind != ThingKind::lamp) draw_thing(renderer, scene, thing);
    for (const Tank& tank : frame.state.tanks)
        if (tank.alive && is_locomotive(scene.rules, tank)) draw_couplings(renderer, scene, tank);
}

void draw_lobs(ModelRenderer& renderer, const TankScene&, const FrameState& frame) {
    for (const Lob& lob : frame.state.lobs) {
        const float flown =
            std::min(1.0F, (real(lob.age.count()) + frame.between_ticks) / real(lob.flight.count()));
        const Vec3 under =
            position_of(lob.from) + (position_of(hull_centre(lob.target)) - position_of(lob.from)) * flown;
        renderer.draw_rect(under, lob_shadow_side, lob_shadow_side, voxel::shadow_colour);
        renderer.draw_model("things/lob", {.finish = SpriteFinish::outlined, .barrel = signal::explosive},
                            under + above(4 * lob_apex * flown * (1 - flown) + 2 * gun_height * (1 - flown)));
    }
}

void draw_mission_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    const State& state = frame.state;
    if (!state.terms || state.outcome != Outcome::undecided) return;
    for (const Thing& thing : state.things)
        if (is_goal(state, thing.kind))
            renderer.draw_model("things/pointer", {.finish = SpriteFinish::outlined, .paint = signal::reward},
                                position_of(hull_centre(thing.spot)) + goal_pointer_offset +
                                    towards(Direction::up, frame.bob(1, 1.5F)));
    for (const Tank& tank : state.tanks) {
        if (!tank.alive) continue;
        const Vec3 at = frame.position_of(scene.poses[index_of(tank.id)]);
        if (tank.ability.activity == Activity::stunned) draw_stun(renderer, scene, frame, tank);
        if (const auto coupling = weak_coupling(scene.rules, tank))
            highlight_weak_spot(renderer, scene, frame, position_of(*coupling, 3));
        if (running(tank.side() == Side::players ? state.players_slowed : state.enemies_frozen))
            renderer.draw_cube_ring(at + above(gun_height), in_voxels(tank.size) * 0.7F, marker_cube,
                                    frozen_tint);
    }
}

}
