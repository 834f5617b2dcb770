#include "markers.hpp"

#include "dimensions.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr Ticks pointer_shown_for = 3s;
constexpr Ticks shield_warning = ticks(800ms);
constexpr Ticks alert_shown_for = 4s;
constexpr float dot_spacing = 7;

float bob(float seconds, float rate, float height) {
    return around(seconds * rate, height).x;
}

Length shell_range(const State& state, const Tank& tank) {
    const Point muzzle = on_nearest_lane(tank.position, tank.facing);
    Tile spot = tank.tile();
    while (std::ranges::none_of(tiles_ahead(spot, tank.facing),
                                [&](Tile tile) { return is_wall(terrain_at(state.field.terrain, tile)); }))
        spot = moved(spot, tank.facing);
    Length range = along(hull_centre(spot) - muzzle, tank.facing) + hull_size / 2;
    for (const Tank& other : state.tanks) {
        const Point offset = other.position - muzzle;
        if (other.alive && along(offset, tank.facing) > 0 &&
            std::abs(across(offset, tank.facing)) < hit_distance)
            range = std::min(range, along(offset, tank.facing) - hull_size / 2);
    }
    return range;
}

void draw_dotted_line(SceneRenderer& renderer, Vec3 from, Vec3 to, Colour colour, float crawl) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    for (int dot = 0; (real(dot) + crawl) * dot_spacing < length; ++dot) {
        const Vec3 at = from + (to - from) * ((real(dot) + crawl) * dot_spacing / length);
        renderer.draw_rect(at + Vec3{0.5F, 0.6F}, 1.4F, 1.4F,
                           faded(ui::theme::shadow, intensity(colour.alpha) / opaque * 0.6F));
        renderer.draw_rect(at, 1.4F, 1.4F, colour);
    }
}

void draw_aim(SceneRenderer& renderer, const FrameState& frame, const Tank& tank, Colour colour) {
    const Vec3 gun = position_of(on_nearest_lane(tank.position, tank.facing), gun_height);
    const float range = in_voxels(shell_range(frame.state, tank));
    const Vec3 end = gun + towards(tank.facing, range);
    if (range > muzzle_reach + 4)
        draw_dotted_line(renderer, gun + towards(tank.facing, muzzle_reach + 4), end, colour,
                         std::fmod(frame.seconds * 2, 1.0F));
    if (tank.blast_radius > 0)
        renderer.draw_dotted_ring(end - above(gun_height) - towards(tank.facing, in_voxels(shell_size / 2)),
                                  real(tank.blast_radius) * tile_voxels, 4.5F, 1.4F,
                                  faded(ui::theme::explosive, tank.loaded() ? 0.95F : 0.45F),
                                  frame.seconds / 20);
}

bool has_two_players(const State& state) {
    return players_in(state).size() > 1;
}

Colour aim_colour(const BattleScene& scene, const State& state, const Tank& tank) {
    if (!has_two_players(state)) return faded(white, tank.loaded() ? 0.6F : 0.22F);
    return faded(mixed(scene.view_settings.colour_of(tank), white, 0.35F), tank.loaded() ? 0.9F : 0.35F);
}

void draw_player_ring(SceneRenderer& renderer, BattleScene& scene, const Tank& tank, Vec3 at) {
    const int filled = (scene.rules.reload - tank.reload) * ring_steps / scene.rules.reload;
    renderer.draw_ground_picture(scene.sprites.reload_ring(scene.view_settings.colour_of(tank), filled),
                                 at + above(2));
}

void draw_player_number(SceneRenderer& renderer, const BattleScene& scene, const Tank& tank, Vec3 at) {
    const bool badge_at_the_back = tank.facing == Direction::up;
    renderer.draw_badge(std::to_string(index_of(tank.id) + 1),
                        at + Vec3{0, badge_at_the_back ? 18.0F : -22.0F}, ui::theme::chalk,
                        lit(scene.view_settings.colour_of(tank), Light{} * 0.4F));
}

void draw_alert(SceneRenderer& renderer, BattleScene& scene, const Tank& tank, const TankPose& pose,
                Vec3 at) {
    if (tank.kind != TankKind::patrol && pose.since_alert > alert_shown_for) return;
    const float settling = std::max(0.0F, 1 - real(pose.since_alert.count()) / 14);
    const float hop = 28 * settling * (1 - settling);
    renderer.draw_decal(
        scene.sprites.of(tank.alert == Alert::alarmed ? "things/exclamation_mark" : "things/question_mark",
                         {.finish = SpriteFinish::outlined}),
        at + above(30 + hop));
}

void draw_shield(SceneRenderer& renderer, const BattleScene& scene, const Tank& tank, const FrameState& frame,
                 Vec3 at) {
    const float failing = tank.shield < shield_warning ? 0.5F + bob(frame.seconds, 2.5F, 0.4F) : 1;
    renderer.draw_ground_picture(scene.sprites.shield_bubble(), at + above(5), failing);
}

void draw_killer_marker(SceneRenderer& renderer, const BattleScene& scene, const FrameState& frame,
                        const KillerMarker& marker) {
    if (!frame.state.tank(marker.tank).alive) return;
    const Vec3 at = frame.position_of(scene.poses[index_of(marker.tank)]) + above(4);
    const float closing = std::max(0.0F, 1 - real(marker.life.age.count()) / 14);
    const Colour colour = faded(ui::theme::danger, marker.life.fade_over(Ticks{20}));
    const float radius = 17 + 24 * ease::in_quad(closing);
    renderer.draw_dotted_ring(at, radius, 1.2F, 1.7F, colour);
    for (const Direction side : directions)
        renderer.draw_rect(at + towards(side, radius), is_horizontal(side) ? 9 : 2,
                           is_horizontal(side) ? 2 : 9, faded(white, marker.life.fade_over(Ticks{20})));
    draw_dotted_line(renderer, at, marker.victim + above(4), colour, std::fmod(frame.seconds * 4, 1.0F));
}

}

void draw_ground_markers(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame) {
    for (const Crate& crate : frame.state.crates)
        renderer.draw_dotted_ring(position_of(hull_centre(crate.spot)), 14 + bob(frame.seconds, 1, 1), 5,
                                  1.6F, ui::theme::accent, frame.seconds / 8);
    for (const Tank& tank : frame.state.tanks) {
        if (!tank.alive) continue;
        const Vec3 at = frame.position_of(scene.poses[index_of(tank.id)]);
        if (scene.field.landscape().is_dark())
            renderer.draw_ground_picture(scene.sprites.headlight(tank.facing),
                                         at + towards(tank.facing, 26) + above(2));
        if (!scene.view_settings.marks_player) continue;
        if (tank.wind_up) draw_aim(renderer, frame, tank, ui::theme::danger);
        if (tank.side() != Side::players) continue;
        draw_player_ring(renderer, scene, tank, at);
        if (scene.view_settings.aim_line && frame.state.outcome == Outcome::undecided)
            draw_aim(renderer, frame, tank, aim_colour(scene, frame.state, tank));
    }
}

void draw_overhead_markers(SceneRenderer& renderer, BattleScene& scene, const FrameState& frame) {
    for (const Tank& tank : frame.state.tanks) {
        if (!tank.alive) continue;
        const TankPose& pose = scene.poses[index_of(tank.id)];
        const Vec3 at = frame.position_of(pose);
        if (tank.alert != Alert::none) draw_alert(renderer, scene, tank, pose, at);
        if (running(tank.shield)) draw_shield(renderer, scene, tank, frame, at);
        if (tank.side() != Side::players || !scene.view_settings.marks_player) continue;
        if (has_two_players(frame.state)) draw_player_number(renderer, scene, tank, at);
        if (pose.since_spawn < pointer_shown_for)
            renderer.draw_decal(
                scene.sprites.of("things/pointer", {.finish = SpriteFinish::outlined,
                                                    .paint = scene.view_settings.colour_of(tank)}),
                at + above(46 + bob(frame.seconds, 2, 3)));
    }
    for (const KillerMarker& marker : scene.killer_markers)
        draw_killer_marker(renderer, scene, frame, marker);
}

}
