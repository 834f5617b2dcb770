#include "event_effects.hpp"

#include <fmt/format.h>

#include "../common/scorch_marks.hpp"
#include "../upgrades/upgrade_effects.hpp"
#include "../upgrades/upgraded_shells.hpp"
#include "dimensions.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float most_wreck_skew = 0.07F;
constexpr std::array impact_presets{EffectId::hit_edge,   EffectId::hit_stone,    EffectId::hit_brick,
                                    EffectId::hit_armour, EffectId::hit_shield,   EffectId::shells_cancel,
                                    EffectId::hit_plate,  EffectId::shell_fizzles};

struct BattleEffects {
    TankScene& scene;
    const State& state;
    const Landscape& landscape = scene.landscape;

    TankPose& pose_of(TankId tank) const { return scene.poses[index_of(tank)]; }
    bool is_player(TankId tank) const { return state.tank(tank).side() == Side::players; }

    void leave_wreck(Vec3 at, float turns) const {
        const int angle = angle_of(turns + scene.effects.between(-most_wreck_skew, most_wreck_skew));
        scene.effects.scorches.push_back({.at = at, .wreck_angle = angle});
    }

    void mark_killer(TankId killer, Vec3 victim, Cause cause) const {
        const TankPose& pose = pose_of(killer);
        const Vec3 flown = victim - pose.last_shot_from;
        const float length = std::abs(is_horizontal(pose.last_shot_direction) ? flown.x : flown.y);
        scene.killer_markers.push_back({killer, pose.last_shot_from, pose.last_shot_direction,
                                        cause == Cause::shell ? length : 0, cause});
    }

    void operator()(const TankSpawned& spawned) const {
        TankPose& pose = pose_of(spawned.tank);
        pose.before = pose.now = position_of(spawned.at);
        pose.since_spawn = Ticks::zero();
        if (!is_player(spawned.tank) && running(state.elapsed))
            scene.play(EffectId::crate_lands, {.at = pose.now, .colour = landscape.dust});
        scene.play(EffectId::spawn,
                   {.at = pose.now, .colour = scene.view_settings.colour_of(state.tank(spawned.tank))});
    }

    void operator()(const AlertRaised& raised) const { pose_of(raised.tank).since_alert = Ticks::zero(); }

    void operator()(const ShellFired& fired) const {
        TankPose& pose = pose_of(fired.tank);
        pose.recoil = 1;
        pose.turns = turns_of(
            state.tank(fired.tank).gun_side == Direction::up ? fired.facing : state.tank(fired.tank).facing);
        const Vec3 muzzle = position_of(on_nearest_lane(fired.at, fired.facing), gun_height) +
                            towards(fired.facing, muzzle_reach_of(state.tank(fired.tank)));
        pose.last_shot_from = on_ground(muzzle);
        pose.last_shot_direction = fired.facing;
        scene.play(is_player(fired.tank) ? EffectId::player_shot : EffectId::enemy_shot,
                   {muzzle, turns_of(fired.facing)});
    }

    void operator()(const Reloaded& reloaded) const {
        if (is_player(reloaded.tank)) scene.play(EffectId::reloaded, {pose_of(reloaded.tank).now});
    }

    void operator()(const ShellStopped& stopped) const {
        if (hops_on(state, stopped)) return;
        scene.play(impact_presets[index_of(stopped.by)],
                   {position_of(stopped.at, gun_height), turns_of(stopped.direction), landscape.stone});
        if (stopped.by == Surface::solid_wall || stopped.by == Surface::breakable_wall)
            leave_small_scorch(scene.effects, position_of(stopped.at));
    }

    void operator()(const WallHit& hit) const {
        scene.play(hit.hits_left == 0 ? EffectId::wall_falls : EffectId::wall_cracks,
                   {.at = position_of(centre_of(hit.tile)),
                    .colour = landscape.brick,
                    .model = landscape.bricks_by_damage.front().front()});
    }

    void operator()(const Blasted& blast) const {
        scene.play(EffectId::blast, {.at = position_of(blast.at), .scale = real(blast.radius)});
        scene.effects.scorches.push_back({.at = position_of(blast.at)});
    }

    void operator()(const CrateCollected& collected) const {
        scene.play(EffectId::crate_taken, {.at = position_of(collected.at), .colour = signal::explosive});
    }

    void operator()(const TankDestroyed& destroyed) const {
        const TankPose& pose = pose_of(destroyed.tank);
        const Vec3 at = position_of(destroyed.at);
        const voxel::Model model =
            assembled_tank(scene.sprites.library(), pose.kind, scene.view_settings.paint_of(destroyed.tank));
        leave_wreck(at, pose.turns);
        if (spec_of(scene.rules, pose.kind).is_boss())
            scene.play(EffectId::boss_killed,
                       {.at = at, .turns = pose.turns, .colour = signal::reward, .model = &model});
        scene.play(is_player(destroyed.tank) ? EffectId::player_destroyed : EffectId::enemy_destroyed,
                   {.at = at, .turns = pose.turns, .model = &model});
        if (is_player(destroyed.tank))
            mark_killer(destroyed.by, at, destroyed.cause);
        else if (destroyed.reward > 0)
            scene.play(EffectId::floating_text,
                       {.at = at, .colour = signal::reward, .text = fmt::format("+{}", destroyed.reward)});
        if (destroyed.kills_of_shot > 1) play_kill_streak(scene, destroyed);
    }

    void operator()(const UpgradeTriggered& triggered) const { play_upgrade_effect(scene, state, triggered); }

    void operator()(const BossHit& hit) const {
        scene.play(EffectId::boss_hit, {.at = position_of(hit.at), .colour = signal::reward});
    }

    void operator()(const ThingHit& hit) const {
        const StyledModel pose = thing_pose(scene.sprites.library(), hit.kind, scene.view_settings.paint);
        const voxel::Model model = styled(pose.model, pose.style);
        const Vec3 at = position_of(hit.at);
        if (hit.hits_left > 0) return scene.play(EffectId::structure_hit, {.at = at, .model = &model});
        scene.play(is_explosive(hit.kind) ? EffectId::explosive_bursts : EffectId::structure_falls,
                   {.at = at, .model = &model});
        scene.effects.scorches.push_back({.at = at});
    }

    void operator()(const TankActed& acted) const {
        const Tank& tank = state.tank(acted.tank);
        const Vec3 at = position_of(acted.at);
        const Vec3 nose = at + towards(tank.facing, in_voxels(tank.size / 2));
        if (acted.action == TankAction::crashed)
            scene.play(EffectId::ram_crash, {nose, turns_of(tank.facing), landscape.stone});
        if (acted.action == TankAction::lobbed) scene.play(EffectId::lob_thrown, {.at = at});
        if (acted.action == TankAction::uncoupled)
            scene.play(EffectId::boss_hit, {.at = at, .colour = signal::explosive});
        if (acted.action == TankAction::built || acted.action == TankAction::laid_mine)
            scene.play(EffectId::crate_lands,
                       {.at = acted.action == TankAction::built ? nose : at, .colour = landscape.dust});
    }

    void operator()(const auto&) const {}
};

}

void play_continuous_effects(TankScene& scene, const State& state) {
    for (const Thing& thing : state.things) {
        const EffectParameters here{.at = position_of(hull_centre(thing.spot)), .clock = scene.clock};
        if (thing.fuse) scene.play(EffectId::fuse_sparks, here);
        if (thing.hits_taken > 0) scene.play(EffectId::damage_smoke, here);
    }
    for (const Tank& tank : state.tanks) {
        if (!tank.alive) continue;
        const EffectParameters here{position_of(tank.position), turns_of(tank.facing), scene.landscape.dust,
                                    1, scene.clock};
        if (tank.hits_taken > 0)
            scene.play(is_locomotive(scene.rules, tank) ? EffectId::damage_smoke : EffectId::wreck_smoke,
                       here);
        if (tank.restraint) play_restraint_effect(scene, tank);
        if (tank.moving() && is_locomotive(scene.rules, tank)) scene.play(EffectId::steam, here);
        if (tank.ability.activity == Activity::charging || (tank.moving() && running(tank.boost)))
            scene.play(EffectId::rush_dust, here);
    }
}

void play_effects_for(TankScene& scene, const State& state, const Event& event) {
    std::visit(BattleEffects{scene, state}, event);
}

}
