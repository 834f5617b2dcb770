#include <algorithm>

#include "../dimensions.hpp"
#include "markers.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr Ticks pointer_shown_for = 3s;
constexpr Ticks alert_shown_for = 4s;
constexpr Ticks marker_settles_in{14};
constexpr Ticks killer_marker_fades_in{20};
constexpr Vec3 alert_offset{8, -17};
constexpr float alert_hop = 20;
constexpr Vec3 pointer_offset{-2, -27};
constexpr Vec3 badge_behind{0, 15};
constexpr Vec3 badge_ahead{-1, -19};
constexpr float tank_middle = 4;
constexpr float sight_radius = 14;
constexpr float sight_closing_distance = 20;
constexpr Vec3 sight_tick{7, 1.6F};
constexpr float shot_dash_spacing = 9;

float unsettled_share(Ticks age) {
    return std::max(0.0F, 1 - share_of(age, marker_settles_in));
}

void draw_player_number(SceneRenderer& renderer, const TankScene& scene, const Tank& tank, Vec3 at) {
    renderer.draw_badge(std::to_string(index_of(tank.id) + 1),
                        at + (tank.facing == Direction::up ? badge_behind : badge_ahead), white,
                        lit(scene.view_settings.colour_of(tank), Light{} * 0.4F));
}

void draw_alert(ModelRenderer& renderer, const Tank& tank, const TankPose& pose, Vec3 at) {
    if (tank.kind != TankKind::patrol && pose.since_alert > alert_shown_for) return;
    const float settling = unsettled_share(pose.since_alert);
    renderer.draw_model(tank.alert == Alert::alarmed ? "things/alarm_bubble" : "things/search_bubble",
                        {.finish = SpriteFinish::outlined},
                        at + alert_offset + towards(Direction::up, alert_hop * settling * (1 - settling)));
}

void draw_fatal_shot(ModelRenderer& renderer, const KillerMarker& marker, float opacity) {
    const SpriteStyle style{.finish = SpriteFinish::outlined,
                            .angle = angle_of(turns_of(marker.shot_direction)),
                            .barrel = signal::danger};
    for (int dash = 0; real(dash) * shot_dash_spacing < marker.shot_length; ++dash)
        renderer.draw_model("things/shot_dash", style,
                            marker.shot_from +
                                towards(marker.shot_direction, real(dash) * shot_dash_spacing) +
                                above(gun_height),
                            opacity);
}

void draw_killer_marker(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame,
                        const KillerMarker& marker) {
    const float opacity = marker.life.fade_over(killer_marker_fades_in);
    draw_fatal_shot(renderer, marker, opacity);
    if (!frame.state.tank(marker.tank).alive || frame.state.tank(marker.tank).side() == Side::players) return;
    const Vec3 at = frame.position_of(scene.poses[index_of(marker.tank)]) + above(tank_middle);
    const float radius =
        sight_radius + sight_closing_distance * ease::in_quad(unsettled_share(marker.life.age));
    renderer.draw_dotted_ring(at, radius, 1, 2.2F, faded(voxel::outline_colour, opacity));
    renderer.draw_dotted_ring(at, radius, 1, 1.4F, faded(signal::danger, opacity));
    for (const Direction side : directions)
        renderer.draw_rect(at + towards(side, radius), is_horizontal(side) ? sight_tick.x : sight_tick.y,
                           is_horizontal(side) ? sight_tick.y : sight_tick.x, faded(white, opacity));
}

void draw_marks_over(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame,
                     const Tank& tank) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    const Vec3 at = frame.position_of(pose);
    if (pose.opacity == 0) return;
    if (tank.alert != Alert::none) draw_alert(renderer, tank, pose, at);
    if (tank.side() != Side::players) return;
    if (frame.has_two_players()) draw_player_number(renderer, scene, tank, at);
    const bool is_hard_to_find =
        pose.since_spawn < pointer_shown_for || std::ssize(scene.effects.particles) > most_particles_kept;
    if (scene.view_settings.points_out_players && is_hard_to_find)
        renderer.draw_model("things/pointer",
                            {.finish = SpriteFinish::outlined, .paint = scene.view_settings.colour_of(tank)},
                            at + pointer_offset + towards(Direction::up, frame.bob(2, 2)));
}

}

void draw_overhead_markers(ModelRenderer& renderer, const TankScene& scene, const FrameState& frame) {
    for (const Tank& tank : frame.state.tanks)
        if (tank.alive) draw_marks_over(renderer, scene, frame, tank);
    for (const KillerMarker& marker : scene.killer_markers)
        draw_killer_marker(renderer, scene, frame, marker);
}

}
