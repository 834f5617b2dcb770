#include "parts.hpp"
#include "voxel_tanks/scene/common/bursts.hpp"

namespace vt::scene {
namespace {

constexpr float hull_turn_rate = 1.0F / 16;
constexpr float turret_turn_rate = 1.0F / 8;
constexpr float track_spacing = 3.5F;
constexpr float mud_wears_off = 0.02F;
constexpr Ticks wreck_smoulders_for = 4s;

TerrainLayout terrain_layout_of(const battle::Field& field) {
    return {field.terrain, field.damage};
}

float turned_towards(float turns, Direction facing, float rate) {
    return turns + std::clamp(std::remainder(turns_of(facing) - turns, 1.0F), -rate, rate);
}

void leave_trail(BattleScene& scene, const battle::Tank& tank, TankPose& pose, bool in_mud) {
    Effects& effects = scene.effects;
    const Landscape& landscape = scene.field.landscape();
    const Colour colour = mixed(faded(landscape.track, 0.24F),
                                faded(lit(landscape.mud_dark, Light{} * 0.7F), 0.75F), pose.muddiness);
    effects.tracks.push_back({pose.now - towards(tank.facing, 6), tank.facing, colour});
    const Vec3 behind_track = pose.now - towards(tank.facing, 10) +
                              towards(clockwise(tank.facing), effects.random.chance(50) ? 7 : -7);
    if (in_mud)
        throw_debris(effects, behind_track, towards(tank.facing, -0.5F), landscape.mud_light, 2);
    else if (tank.speed >= battle::tiles_per_second(5))
        raise_dust(effects, behind_track, landscape.dust, 2, 1);
}

void follow(BattleScene& scene, const battle::State& state, const battle::Tank& tank) {
    TankPose& pose = scene.poses[index_of(tank.id)];
    pose.before = std::exchange(pose.now, position_of(tank.position));
    pose.hull_turns = turned_towards(pose.hull_turns, tank.facing, hull_turn_rate);
    pose.turret_turns = turned_towards(pose.turret_turns, tank.facing, turret_turn_rate);
    pose.recoil = std::max(0.0F, pose.recoil - 0.1F);
    pose.since_spawn += one_tick;
    pose.since_alert += one_tick;
    if (!tank.moving() || state.outcome != battle::Outcome::undecided) return;
    const bool in_mud = battle::in_mud(state.field, tank.position);
    const float driven = std::exchange(pose.odometer, pose.odometer + in_voxels(tank.speed));
    pose.muddiness = in_mud ? 1 : std::max(0.0F, pose.muddiness - mud_wears_off * in_voxels(tank.speed));
    if (floored(driven / track_spacing) != floored(pose.odometer / track_spacing))
        leave_trail(scene, tank, pose, in_mud);
}

void trail_smoke(Effects& effects, const battle::Shell& shell) {
    const bool explosive = shell.blast_radius > 0;
    if (shell.age.count() % 2 != 0) return;
    effects.clouds.push_back({.at = position_of(shell.position, gun_height - 1) -
                                    towards(shell.direction, 6) + effects.scatter(0.6F),
                              .radius = explosive ? 2.8F : 1.7F,
                              .first = explosive ? Puff::yellow : Puff::dust,
                              .last = explosive ? Puff::smoke : Puff::dust,
                              .life = {Ticks{16}}});
}

void smoulder(Effects& effects) {
    for (const Scorch& scorch : effects.scorches)
        if (scorch.wreck && scorch.life.age < wreck_smoulders_for && scorch.life.age.count() % 12 == 0)
            effects.clouds.push_back({.at = scorch.at + effects.scatter(4, 3),
                                      .velocity = {0.5F, 0, 0.3F},
                                      .radius = effects.between(2, 3.4F),
                                      .first = Puff::red,
                                      .life = {Ticks{55}}});
}

}

BattleScene scene_for(Sprites& sprites, const battle::State& state, const battle::Rules& rules, Biome biome) {
    Random random = state.random;
    const auto salt = static_cast<std::uint32_t>(random.next());
    BattleScene scene{.sprites = sprites,
                      .rules = rules,
                      .field = {sprites, biome, terrain_layout_of(state.field), salt},
                      .effects = {.random = Random(salt)}};
    for (const battle::Tank& tank : state.tanks)
        scene.poses.push_back({.kind = tank.kind,
                               .models = models_of(sprites.library(), tank.kind),
                               .before = position_of(tank.position),
                               .now = position_of(tank.position),
                               .hull_turns = turns_of(tank.facing),
                               .turret_turns = turns_of(tank.facing)});
    return scene;
}

void animate(BattleScene& scene, const battle::State& state, const battle::Events& events) {
    scene.clock += one_tick;
    advance(scene.effects);
    smoulder(scene.effects);
    for (const battle::Tank& tank : state.tanks) follow(scene, state, tank);
    for (const battle::Shell& shell : state.shells) trail_smoke(scene.effects, shell);
    for (const battle::Crate& crate : state.crates)
        if (crate.age == crate_fall)
            raise_dust(scene.effects, position_of(battle::hull_centre(crate.spot)),
                       scene.field.landscape().dust, 5, 7);
    grow_older(scene.killer_markers);
    for (const battle::Event& event : events) play_effects_for(scene, state, event);
    scene.field.show(terrain_layout_of(state.field));
}

}
