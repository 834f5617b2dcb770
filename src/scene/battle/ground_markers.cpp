#include <algorithm>
#include <numbers>

#include "dimensions.hpp"
#include "markers.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float aim_dot_spacing = 6;
constexpr float aim_whiteness = 0.3F;
constexpr float loaded_aim_dot = 1.4F;
constexpr float empty_aim_dot = 1;
constexpr float chevron_spacing = 11;
constexpr float chevron_sweep = 3;
constexpr Colour chevron_flash = rgb(0xffe9a0);
constexpr float ring_side = 30;
constexpr Vec3 ring_offset{-0.5F, -1.5F};
constexpr float crate_ring_radius = 11;
constexpr float headlight_side = 34;
constexpr float headlight_ahead = 23;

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

struct LineOfFire {
    LineOfFire(const State& state, const Tank& tank)
        : gun(position_of(on_nearest_lane(tank.position, tank.facing))),
          direction(tank.facing),
          range(in_voxels(shell_range(state, tank))) {}

    Vec3 at(float distance) const { return gun + towards(direction, distance); }

    void for_each_mark(float spacing, auto visit) const {
        const Vec3 forward = towards(direction, 1);
        const float gun_along = gun.x * forward.x + gun.y * forward.y;
        for (int mark = floored((gun_along + muzzle_reach) / spacing) + 1;
             real(mark) * spacing - gun_along < range - 1; ++mark)
            visit(real(mark) * spacing - gun_along);
    }

    Vec3 gun;
    Direction direction;
    float range;
};

void draw_blast_reach(ModelRenderer& renderer, const LineOfFire& line, const Tank& tank) {
    if (tank.blast_radius > 0)
        renderer.draw_cube_ring(line.at(line.range - in_voxels(shell_size / 2)),
                                real(tank.blast_radius) * tile_voxels,
                                tank.loaded() ? loaded_aim_dot : empty_aim_dot, signal::explosive);
}

void draw_aim_line(ModelRenderer& renderer, const BattleScene& scene, const FrameState& frame,
                   const Tank& tank) {
    const LineOfFire line(frame.state, tank);
    const Colour loaded = mixed(scene.view_settings.colour_of(tank), white, aim_whiteness);
    line.for_each_mark(aim_dot_spacing, [&](float distance) {
        renderer.draw_cube(line.at(distance), tank.loaded() ? loaded_aim_dot : empty_aim_dot, loaded,
                           tank.loaded() ? CubeFinish::outlined : CubeFinish::lit);
    });
    draw_blast_reach(renderer, line, tank);
}

void draw_danger_lane(ModelRenderer& renderer, const BattleScene& scene, const FrameState& frame,
                      const Tank& tank) {
    const LineOfFire line(frame.state, tank);
    const float swept = scene.view_settings.full_motion ? heat_of(tank, scene.rules) * line.range : 0;
    line.for_each_mark(chevron_spacing, [&](float distance) {
        const bool is_lit = std::abs(distance - swept) < chevron_spacing / 2 + chevron_sweep && swept > 0;
        renderer.draw_model("things/chevron",
                            {.finish = SpriteFinish::outlined,
                             .angle = angle_of(turns_of(tank.facing)),
                             .barrel = is_lit ? chevron_flash : signal::danger},
                            line.at(distance));
    });
    draw_blast_reach(renderer, line, tank);
}

void draw_player_ring(SceneRenderer& renderer, const BattleScene& scene, const Tank& tank, Vec3 at) {
    const int filled = (scene.rules.reload - tank.reload) * ring_steps / scene.rules.reload;
    renderer.draw_ground_picture(scene.sprites.reload_ring(scene.view_settings.colour_of(tank), filled),
                                 at + ring_offset, ring_side);
}

void draw_marks_of(ModelRenderer& renderer, const BattleScene& scene, const FrameState& frame,
                   const Tank& tank) {
    const Vec3 at = frame.position_of(scene.poses[index_of(tank.id)]);
    if (scene.field.landscape().is_dark())
        renderer.draw_ground_picture(scene.sprites.headlight(tank.facing),
                                     at + towards(tank.facing, headlight_ahead), headlight_side);
    if (tank.side() != Side::players) return;
    draw_player_ring(renderer, scene, tank, at);
    if (scene.view_settings.aim_line && frame.state.outcome == Outcome::undecided)
        draw_aim_line(renderer, scene, frame, tank);
}

}

void draw_ground_markers(ModelRenderer& renderer, const BattleScene& scene, const FrameState& frame) {
    for (const Crate& crate : frame.state.crates)
        renderer.draw_cube_ring(position_of(hull_centre(crate.spot)), crate_ring_radius + frame.bob(1, 0.6F),
                                loaded_aim_dot, signal::reward);
    for (const Tank& tank : frame.state.tanks)
        if (tank.alive) draw_marks_of(renderer, scene, frame, tank);
    for (const Tank& tank : frame.state.tanks)
        if (tank.alive && tank.wind_up) draw_danger_lane(renderer, scene, frame, tank);
}

}
