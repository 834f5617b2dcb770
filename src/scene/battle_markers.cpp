#include "battle_parts.hpp"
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

void draw_dotted_line(Stage& stage, Spot from, Spot to, Colour colour, float crawl) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    for (int dot = 0; (real(dot) + crawl) * dot_spacing < length; ++dot) {
        const Spot at = from + (to - from) * ((real(dot) + crawl) * dot_spacing / length);
        stage.dab(at + Spot{0.5F, 0.6F}, 1.4F, 1.4F,
                  faded(ui::theme::shadow, level(colour.alpha) / opaque * 0.6F));
        stage.dab(at, 1.4F, 1.4F, colour);
    }
}

void draw_aim(Stage& stage, const Moment& moment, const Tank& tank, Colour colour) {
    const Spot gun = spot_of(on_nearest_lane(tank.position, tank.facing), gun_height);
    const float range = in_voxels(shell_range(moment.state, tank));
    const Spot end = gun + towards(tank.facing, range);
    if (range > muzzle_reach + 4)
        draw_dotted_line(stage, gun + towards(tank.facing, muzzle_reach + 4), end, colour,
                         std::fmod(moment.seconds * 2, 1.0F));
    if (tank.blast_radius > 0)
        stage.dotted_ring(end - above(gun_height) - towards(tank.facing, in_voxels(shell_size / 2)),
                          real(tank.blast_radius) * tile_voxels, 4.5F, 1.4F,
                          faded(ui::theme::explosive, tank.loaded() ? 0.95F : 0.45F), moment.seconds / 20);
}

bool has_two_players(const State& state) {
    return players_in(state).size() > 1;
}

Colour aim_colour(const BattleScene& scene, const State& state, const Tank& tank) {
    if (!has_two_players(state)) return faded(white, tank.loaded() ? 0.6F : 0.22F);
    return faded(mixed(scene.presentation.colour_of(tank), white, 0.35F), tank.loaded() ? 0.9F : 0.35F);
}

void draw_player_ring(Stage& stage, BattleScene& scene, const Tank& tank, Spot at) {
    const int filled = (scene.rules.reload - tank.reload) * ring_steps / scene.rules.reload;
    stage.spread(scene.sprites.gauge(scene.presentation.colour_of(tank), filled), at + above(2));
}

void draw_player_number(Stage& stage, const BattleScene& scene, const Tank& tank, Spot at) {
    const bool badge_at_the_back = tank.facing == Direction::up;
    stage.badge(std::to_string(index_of(tank.id) + 1), at + Spot{0, badge_at_the_back ? 18.0F : -22.0F},
                ui::theme::text, lit(scene.presentation.colour_of(tank), Light{} * 0.4F));
}

void draw_alert(Stage& stage, BattleScene& scene, const Tank& tank, const TankPose& pose, Spot at) {
    if (tank.kind != TankKind::patrol && pose.since_alert > alert_shown_for) return;
    const float settling = std::max(0.0F, 1 - real(pose.since_alert.count()) / 14);
    const float hop = 28 * settling * (1 - settling);
    stage.lay(scene.sprites.of(tank.alert == Alert::alarmed ? "things/alarm" : "things/query",
                               {.finish = Finish::outlined}),
              at + above(30 + hop));
}

void draw_shield(Stage& stage, const BattleScene& scene, const Tank& tank, const Moment& moment, Spot at) {
    const float failing = tank.shield < shield_warning ? 0.5F + bob(moment.seconds, 2.5F, 0.4F) : 1;
    stage.spread(scene.sprites.bubble(), at + above(5), failing);
}

void draw_culprit(Stage& stage, const BattleScene& scene, const Moment& moment, const Culprit& culprit) {
    if (!moment.state.tank(culprit.tank).alive) return;
    const Spot at = moment.place_of(scene.poses[index_of(culprit.tank)]) + above(4);
    const float closing = std::max(0.0F, 1 - real(culprit.life.age.count()) / 14);
    const Colour colour = faded(ui::theme::danger, culprit.life.fade_over(Ticks{20}));
    const float radius = 17 + 24 * closing * closing;
    stage.dotted_ring(at, radius, 1.2F, 1.7F, colour);
    for (const Direction side : directions)
        stage.dab(at + towards(side, radius), is_horizontal(side) ? 9 : 2, is_horizontal(side) ? 2 : 9,
                  faded(white, culprit.life.fade_over(Ticks{20})));
    draw_dotted_line(stage, at, culprit.victim + above(4), colour, std::fmod(moment.seconds * 4, 1.0F));
}

}

void draw_ground_markers(Stage& stage, BattleScene& scene, const Moment& moment) {
    for (const Crate& crate : moment.state.crates)
        stage.dotted_ring(spot_of(hull_centre(crate.spot)), 14 + bob(moment.seconds, 1, 1), 5, 1.6F,
                          ui::theme::accent, moment.seconds / 8);
    for (const Tank& tank : moment.state.tanks) {
        if (!tank.alive) continue;
        const Spot at = moment.place_of(scene.poses[index_of(tank.id)]);
        if (scene.field.landscape().is_dark())
            stage.spread(scene.sprites.beam(tank.facing), at + towards(tank.facing, 26) + above(2));
        if (!scene.presentation.marks_player) continue;
        if (tank.wind_up) draw_aim(stage, moment, tank, ui::theme::danger);
        if (tank.side() != Side::players) continue;
        draw_player_ring(stage, scene, tank, at);
        if (scene.presentation.aim_line && moment.state.outcome == Outcome::undecided)
            draw_aim(stage, moment, tank, aim_colour(scene, moment.state, tank));
    }
}

void draw_overhead_markers(Stage& stage, BattleScene& scene, const Moment& moment) {
    for (const Tank& tank : moment.state.tanks) {
        if (!tank.alive) continue;
        const TankPose& pose = scene.poses[index_of(tank.id)];
        const Spot at = moment.place_of(pose);
        if (tank.alert != Alert::none) draw_alert(stage, scene, tank, pose, at);
        if (running(tank.shield)) draw_shield(stage, scene, tank, moment, at);
        if (tank.side() != Side::players || !scene.presentation.marks_player) continue;
        if (has_two_players(moment.state)) draw_player_number(stage, scene, tank, at);
        if (pose.since_spawn < pointer_shown_for)
            stage.lay(scene.sprites.of("things/pointer", {.finish = Finish::outlined,
                                                          .paint = scene.presentation.colour_of(tank)}),
                      at + above(46 + bob(moment.seconds, 2, 3)));
    }
    for (const Culprit& culprit : scene.culprits) draw_culprit(stage, scene, moment, culprit);
}

}
