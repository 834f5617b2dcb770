#include "../upgrades/spilt_tar.hpp"
#include "../upgrades/upgraded_shells.hpp"
#include "burning_wrecks.hpp"
#include "dimensions.hpp"
#include "event_effects.hpp"
#include "frame_state.hpp"
#include "voxel_tanks/battle/bosses.hpp"

namespace vt::scene {
namespace {

constexpr float turn_rate = 1.0F / 12;
constexpr float track_spacing = 3;
constexpr float mud_wears_off = 0.02F;
constexpr float recoil_recovery = 0.1F;
constexpr float track_mark_setback = 6;
constexpr float trail_setback = 9;
constexpr float trail_clears_barrel = 12;
constexpr float dry_track_opacity = 0.22F;
constexpr float muddy_track_opacity = 0.75F;
constexpr float muddy_track_brightness = 0.7F;
constexpr Length slowest_dusty_speed = battle::tiles_per_second(5);
constexpr float uncloaking_rate = 0.25F;
constexpr float cloaking_rate = 0.0625F;
constexpr float hidden_opacity = 0.5F;
constexpr Colour cloaked_track = faded(rgb(0xbfe6ff), 0.85F);
constexpr Ticks cloaks_after = 1s;
constexpr Vec3 flames_offset{-1, -5};
constexpr float flames_radius = 15;
constexpr std::size_t puffs_that_thin_trails = 200;
constexpr Ticks thin_trail_interval{6};

void add_rails(TerrainLayout& layout, const voxel::Library& library, const battle::Railway& railway) {
    for (Length distance = 0; distance < railway.length(); distance += tile_length) {
        const Direction heading = railway.heading_at(distance);
        const Point start = railway.point_at(distance);
        const Vec3 centre = position_of(moved(start, heading, tile_length / 2));
        layout.props.push_back(voxel::Placement::centred(
            library.model(is_horizontal(heading) ? "things/rails_across" : "things/rails"),
            {rounded(centre.x), rounded(centre.y)}, 0));
    }
}

TerrainLayout terrain_layout_of(const voxel::Library& library, const battle::State& state,
                                const battle::Rules& rules) {
    TerrainLayout layout{state.field.terrain, state.field.damage};
    for (const battle::Thing& thing : state.things) {
        const Vec3 centre = position_of(battle::hull_centre(thing.spot));
        if (thing.kind == battle::ThingKind::lamp)
            layout.props.push_back(voxel::Placement::centred(
                thing_pose(library, thing.kind, {}).model, {rounded(centre.x), rounded(centre.y)}, 0, true));
    }
    if (const battle::Tank* boss = state.terms ? boss_in(state, rules) : nullptr;
        boss != nullptr && is_locomotive(rules, *boss))
        add_rails(layout, library, battle::Railway(boss->home));
    return layout;
}

float turned_towards(float turns, const battle::Tank& tank, const battle::Rules& rules) {
    float wanted = turns_of(tank.facing);
    if (tank.turning_to)
        wanted += std::remainder(turns_of(*tank.turning_to) - wanted, 1.0F) *
                  ease::in_cubic(
                      1 - share_of(tank.turning, std::max(tank.turning, spec_of(rules, tank).turn_time)));
    return turns + std::clamp(std::remainder(wanted - turns, 1.0F), -turn_rate, turn_rate);
}

void fade_cloak(TankScene& scene, const battle::State& state, const battle::Tank& tank, TankPose& pose) {
    const bool is_shown = is_visible(state, scene.rules, tank) ||
                          state.outcome != battle::Outcome::undecided || state.elapsed < cloaks_after;
    const float shown_opacity = running(tank.hidden) ? hidden_opacity : 1;
    pose.opacity +=
        std::clamp((is_shown ? shown_opacity : 0) - pose.opacity, -cloaking_rate, uncloaking_rate);
}

void leave_tracks(TankScene& scene, const battle::Tank& tank, const TankPose& pose, bool in_mud) {
    const Landscape& landscape = scene.landscape;
    const Colour colour =
        mixed(faded(landscape.track, dry_track_opacity),
              faded(lit(landscape.mud_dark, Light{} * muddy_track_brightness), muddy_track_opacity),
              pose.muddiness);
    scene.effects.tracks.push_back(
        {pose.now - towards(tank.facing, track_mark_setback), tank.facing,
         pose.opacity < 1 && tank.side() == battle::Side::enemies ? cloaked_track : colour});
    const Vec3 track =
        pose.now + towards(clockwise(tank.facing),
                           scene.effects.random.chance(50) ? half_track_gauge : -half_track_gauge);
    if (in_mud)
        scene.play(EffectId::track_mud, {track, turns_of(tank.facing), landscape.mud_light});
    else if (tank.speed >= slowest_dusty_speed)
        scene.play(EffectId::track_dust, {track, turns_of(tank.facing), landscape.dust});
}

void update_pose(TankScene& scene, const battle::State& state, const battle::Tank& tank) {
    TankPose& pose = scene.poses[index_of(tank.id)];
    pose.before = std::exchange(pose.now, position_of(tank.position));
    pose.turns = turned_towards(pose.turns, tank, scene.rules);
    fade_cloak(scene, state, tank, pose);
    if (tank.id == battle::first_player)
        pose.models = models_of(scene.sprites.library(), tank.kind, scene.view_settings.hull);
    pose.recoil = std::max(0.0F, pose.recoil - recoil_recovery);
    pose.since_spawn += one_tick;
    pose.since_alert += one_tick;
    if (!tank.moving() || state.outcome != battle::Outcome::undecided) return;
    const bool in_mud = battle::in_mud(state.field, tank.position);
    const float driven = std::exchange(pose.odometer, pose.odometer + in_voxels(tank.speed));
    pose.muddiness = in_mud ? 1 : std::max(0.0F, pose.muddiness - mud_wears_off * in_voxels(tank.speed));
    if (floored(driven / track_spacing) != floored(pose.odometer / track_spacing))
        leave_tracks(scene, tank, pose, in_mud);
}

bool would_hide_a_tank(const battle::State& state, Vec3 fire) {
    return std::ranges::any_of(state.tanks, [&](const battle::Tank& tank) {
        const Vec3 gap = position_of(tank.position) - fire - flames_offset;
        return tank.alive && std::hypot(gap.x, gap.y) < flames_radius;
    });
}

void smoke_wrecks(TankScene& scene, const battle::State& state) {
    for (const Scorch* wreck : burning_wrecks(scene.effects))
        if (!would_hide_a_tank(state, wreck->at))
            scene.play(EffectId::wreck_smoke, {.at = wreck->at, .clock = wreck->life.age});
}

EffectId trail_of(const battle::Shell& shell) {
    if (shell.is_brick) return EffectId::brick_trail;
    return shell.blast_radius > 0 ? EffectId::explosive_shell_trail : EffectId::shell_trail;
}

void trail_shell(TankScene& scene, const battle::State& state, const battle::Shell& shell) {
    if (in_voxels(shell.travelled()) < trail_setback + trail_clears_barrel) return;
    if (scene.effects.puffs.size() > puffs_that_thin_trails &&
        shell.age % thin_trail_interval != Ticks::zero())
        return;
    scene.play(
        trail_of(shell),
        {.at = position_of(shell.position,
                           gun_height + height_of_hop(shell, in_voxels(shell.travelled()) - trail_setback)),
         .turns = turns_of(shell.direction),
         .colour = tracer_colour(scene, state, shell),
         .clock = shell.age});
}

}

BattleScene scene_for(Sprites& sprites, const EffectPresets& presets, const battle::State& state,
                      const battle::Rules& rules, Biome biome) {
    Random random = state.random;
    const auto salt = state.terms ? static_cast<std::uint32_t>(reading_index(state.tanks.front().home))
                                  : static_cast<std::uint32_t>(random.next());
    BattleScene scene{{.sprites = sprites,
                       .presets = presets,
                       .rules = rules,
                       .landscape = {sprites.library(), biome},
                       .effects = {.random = Random(salt)}},
                      {sprites, biome, terrain_layout_of(sprites.library(), state, rules), salt}};
    cut_to(scene, state);
    return scene;
}

void cut_to(TankScene& scene, const battle::State& state) {
    scene.effects = {.random = scene.effects.random};
    scene.killer_markers.clear();
    scene.terrain_before = state.field.terrain;
    scene.poses.clear();
    for (const battle::Tank& tank : state.tanks)
        scene.poses.push_back({.kind = tank.kind,
                               .models = models_of(scene.sprites.library(), tank.kind),
                               .before = position_of(tank.position),
                               .now = position_of(tank.position),
                               .turns = turns_of(tank.facing)});
}

void animate_tanks(TankScene& scene, const battle::State& state, const battle::Events& events) {
    scene.clock += one_tick;
    advance(scene.effects);
    smoke_wrecks(scene, state);
    for (const battle::Tank& tank : state.tanks) update_pose(scene, state, tank);
    for (const battle::Shell& shell : state.shells) trail_shell(scene, state, shell);
    for (const battle::Crate& crate : state.crates)
        if (crate.age == crate_fall_time)
            scene.play(EffectId::crate_lands,
                       {.at = position_of(battle::hull_centre(crate.spot)), .colour = scene.landscape.dust});
    play_continuous_effects(scene, state);
    advance_lifetimes(scene.killer_markers);
    for (const battle::Event& event : events) play_effects_for(scene, state, event);
    scene.terrain_before = state.field.terrain;
}

void animate(BattleScene& scene, const battle::State& state, const battle::Events& events) {
    animate_tanks(scene, state, events);
    TerrainLayout layout = terrain_layout_of(scene.sprites.library(), state, scene.rules);
    if (!state.loadouts.empty()) turn_new_mud_into_tar(layout, scene.field.layout(), scene.sprites.library());
    scene.field.show(layout);
}

}
