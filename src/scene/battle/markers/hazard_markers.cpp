#include "../mission_drawing.hpp"
#include "line_of_fire.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float bold_ring_cube = 2.2F;
constexpr float faint_ring_spacing = 5;
constexpr float faint_ring_dot = 1.2F;
constexpr float blast_ring_dot = 1.7F;
constexpr float lane_opacity = 0.26F;
constexpr float arrival_ring_radius = 11;
constexpr float planned_brick_opacity = 0.3F;
constexpr Length rail_mark_spacing = tiles(2);
constexpr std::size_t echo_ticks_marked = echo_route_marked.count();
constexpr std::size_t echo_ticks_between_marks = 15;
constexpr Colour echo_route_colour = rgb(0xff5ad0);
constexpr Colour lamplight_edge = faded(rgb(0xffe9a0), 0.5F);

void draw_blast_warning(ModelRenderer& renderer, Tile spot, int radius, float progress) {
    const Vec3 at = position_of(hull_centre(spot));
    renderer.draw_cube_ring(at, real(radius) * tile_voxels, bold_ring_cube, signal::danger);
    renderer.draw_cube_ring(at, real(radius) * tile_voxels * (1 - progress), faint_ring_dot, signal::reward);
}

void draw_reach_of(ModelRenderer& renderer, const State& state, const Rules& rules, const Thing& thing) {
    const auto is_cloaked = [&](const Tank& tank) { return spec_of(rules, tank).cloaked; };
    const Vec3 at = position_of(hull_centre(thing.spot));
    const int radius = rules.missions.explosive_radius;
    if (thing.fuse)
        draw_blast_warning(renderer, thing.spot, radius, 1 - std::min(1.0F, share_of(*thing.fuse, 1s)));
    else if (is_explosive(thing.kind))
        renderer.draw_dotted_ring(at, real(radius) * tile_voxels, faint_ring_spacing, blast_ring_dot,
                                  signal::danger);
    else if (thing.kind == ThingKind::lamp && std::ranges::any_of(state.tanks, is_cloaked))
        renderer.draw_dotted_ring(at, real(rules.missions.lamp_reach) * tile_voxels, faint_ring_spacing,
                                  faint_ring_dot, lamplight_edge);
}

void draw_charge_lane(ModelRenderer& renderer, const TankScene& scene, const State& state, const Tank& tank) {
    const float width = in_voxels(tank.size);
    const float length = in_voxels(charge_range(state, tank));
    const Vec3 nose = position_of(tank.position) + towards(tank.facing, width / 2);
    const bool sideways = is_horizontal(tank.facing);
    renderer.draw_rect(nose + towards(tank.facing, length / 2), sideways ? length : width,
                       sideways ? width : length, faded(signal::danger, lane_opacity));
    const bool sweeps = scene.view_settings.full_motion && tank.ability.activity == Activity::preparing;
    for (Length aside = -overhang_of(tank.size); aside <= overhang_of(tank.size); aside += hull_size)
        draw_chevrons(renderer,
                      {nose + towards(clockwise(tank.facing), in_voxels(aside)), tank.facing, length, 2},
                      sweeps ? heat_of(tank, scene.rules) : 0);
}

void draw_arrow(ModelRenderer& renderer, Point at, Direction heading, Colour colour) {
    renderer.draw_model(
        "things/chevron",
        {.finish = SpriteFinish::outlined, .angle = angle_of(turns_of(heading)), .barrel = colour},
        position_of(at));
}

void draw_rails_ahead(ModelRenderer& renderer, const Tank& engine) {
    const Railway railway(engine.home);
    const Length first = (engine.ability.distance / rail_mark_spacing + 1) * rail_mark_spacing;
    for (Length distance = first; distance < first + rails_marked; distance += rail_mark_spacing)
        draw_arrow(renderer, railway.point_at(distance), railway.heading_at(distance), signal::danger);
}

void draw_echo_route(ModelRenderer& renderer, const TankScene& scene, const State& state, const Tank& echo) {
    const auto route = route_ahead_of(state, scene.rules, echo);
    const std::size_t recorded_at = static_cast<std::size_t>(state.elapsed.count()) - route.size();
    for (std::size_t tick = 0; tick < std::min(route.size(), echo_ticks_marked); ++tick) {
        const TrailPoint& point = route[tick];
        if ((recorded_at + tick) % echo_ticks_between_marks == 0)
            draw_arrow(renderer, point.position, point.facing, echo_route_colour);
        if (point.fired)
            draw_chevrons(
                renderer,
                line_of_fire(
                    state, scene.rules,
                    {.id = echo.id, .kind = echo.kind, .position = point.position, .facing = point.facing}),
                0);
    }
}

void draw_planned_bricks(ModelRenderer& renderer, const TankScene& scene, const State& state,
                         const Tank& mason) {
    for (const Tile tile : tiles_ahead(mason.tile(), mason.facing))
        if (can_build_on(state, tile))
            renderer.draw_model(
                *scene.landscape.bricks_by_damage.front().front(), {}, position_of(centre_of(tile)),
                lerp(planned_brick_opacity, 1 - planned_brick_opacity, heat_of(mason, scene.rules)));
}

void draw_warnings_of(ModelRenderer& renderer, const TankScene& scene, const State& state, const Tank& tank) {
    const Ability ability = spec_of(scene.rules, tank).ability;
    const Activity activity = tank.ability.activity;
    const bool is_arriving = is_announced(scene.rules, tank);
    if (is_arriving) {
        const float waiting =
            share_of(tank.respawn, std::max(one_tick, scene.rules.missions.arrival_warning));
        renderer.draw_cube_ring(position_of(tank.position), arrival_ring_radius, bold_ring_cube,
                                scene.view_settings.colour_of(tank));
        renderer.draw_cube_ring(position_of(tank.position), arrival_ring_radius * (1 + waiting),
                                faint_ring_dot, signal::danger);
    }
    if (ability == Ability::mimic && (tank.alive || is_arriving))
        draw_echo_route(renderer, scene, state, tank);
    if (!tank.alive) return;
    if (ability == Ability::charge && (activity == Activity::preparing || activity == Activity::charging))
        draw_charge_lane(renderer, scene, state, tank);
    if (ability == Ability::build && tank.is_busy()) draw_planned_bricks(renderer, scene, state, tank);
    if (ability == Ability::circle_field) draw_rails_ahead(renderer, tank);
}

}

void draw_hazard_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    const State& state = frame.state;
    if (state.outcome != Outcome::undecided) return;
    for (const Thing& thing : state.things) draw_reach_of(renderer, state, scene.rules, thing);
    for (const Lob& lob : state.lobs) {
        renderer.draw_model("things/cross", {.finish = SpriteFinish::outlined, .barrel = signal::danger},
                            position_of(hull_centre(lob.target)));
        draw_blast_warning(renderer, lob.target, lob.blast_radius, share_of(lob.age, lob.flight));
    }
    for (const Tank& tank : state.tanks)
        if (state.terms && tank.side() == Side::enemies) draw_warnings_of(renderer, scene, state, tank);
}

}
