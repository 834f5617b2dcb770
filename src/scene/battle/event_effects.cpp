#include <fmt/core.h>

#include "parts.hpp"
#include "voxel_tanks/scene/common/bursts.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr Colour spark_colour = rgb(0xffd76a);
constexpr Colour shield_colour = rgb(0x9fe8ff);

struct BattleEffects {
    BattleScene& scene;
    const State& state;
    Effects& effects = scene.effects;
    const Landscape& landscape = scene.field.landscape();

    TankPose& pose_of(TankId tank) const { return scene.poses[index_of(tank)]; }
    Colour paint_of(TankId tank) const { return scene.view_settings.colour_of(state.tank(tank)); }
    bool is_player(TankId tank) const { return state.tank(tank).side() == Side::players; }
    void shake(float strength) const { effects.shake = std::max(effects.shake, strength); }

    void operator()(const TankSpawned& spawned) const {
        TankPose& pose = pose_of(spawned.tank);
        pose.before = pose.now = position_of(spawned.at);
        pose.since_spawn = Ticks::zero();
        effects.shockwaves.push_back({pose.now, 26, paint_of(spawned.tank), {Ticks{30}}});
    }

    void operator()(const AlertRaised& raised) const { pose_of(raised.tank).since_alert = Ticks::zero(); }

    void operator()(const ShellFired& fired) const {
        TankPose& pose = pose_of(fired.tank);
        pose.recoil = 1;
        pose.turret_turns = turns_of(fired.facing);
        fire_muzzle(effects,
                    position_of(on_nearest_lane(fired.at, fired.facing), gun_height) +
                        towards(fired.facing, muzzle_reach),
                    towards(fired.facing, 1));
        if (is_player(fired.tank)) shake(0.6F);
    }

    void operator()(const Reloaded& reloaded) const {
        if (is_player(reloaded.tank) && scene.view_settings.marks_player)
            effects.shockwaves.push_back({pose_of(reloaded.tank).now + above(2), 24, white, {Ticks{12}}});
    }

    void operator()(const ShellStopped& stopped) const {
        const Vec3 at = position_of(stopped.at, gun_height);
        const Vec3 rebound = towards(stopped.direction, stopped.by == Surface::shell ? 0 : -0.9F);
        const Colour colour = stopped.by == Surface::shield ? shield_colour : spark_colour;
        throw_sparks(effects, at, rebound, colour, stopped.by == Surface::breakable_wall ? 5 : 12);
        if (stopped.by == Surface::solid_wall) throw_debris(effects, at, rebound * 0.5F, landscape.stone, 3);
        effects.clouds.push_back({.at = at - above(2), .radius = 4.5F, .life = {Ticks{16}}});
        effects.flashes.push_back({at, 14, colour, {Ticks{6}}});
    }

    void operator()(const WallHit& hit) const {
        const bool falls = hit.hits_left == 0;
        const Vec3 at = position_of(centre_of(hit.tile), 3);
        raise_dust(effects, at, mixed(landscape.brick, white, 0.55F), falls ? 4.5F : 3, falls ? 3 : 1);
        throw_debris(effects, at, {}, landscape.brick, falls ? 12 : 7);
    }

    void operator()(const Blasted& blast) const {
        const float radius = real(blast.radius) * tile_voxels;
        erupt(effects, position_of(blast.at, 2), radius);
        effects.shockwaves.push_back({position_of(blast.at), radius, rgb(0xfff3c4), {Ticks{22}}});
        effects.scorches.push_back({.at = position_of(blast.at)});
        shake(1.2F + real(blast.radius) * 0.5F);
    }

    void operator()(const CrateCollected& collected) const {
        throw_sparks(effects, position_of(collected.at, 4), {}, ui::theme::explosive, 20);
        throw_debris(effects, position_of(collected.at, 4), {}, ui::theme::explosive, 8);
        effects.shockwaves.push_back({position_of(collected.at), 22, ui::theme::explosive, {Ticks{20}}});
    }

    void operator()(const TankDestroyed& destroyed) const {
        const TankPose& pose = pose_of(destroyed.tank);
        const Vec3 at = position_of(destroyed.at);
        const SpriteStyle wreck{.angle = angle_of(pose.hull_turns + effects.between(-0.07F, 0.07F))};
        effects.scorches.push_back({.at = at, .wreck = scene.sprites.of("tanks/wreck", wreck)});
        erupt(effects, at + above(2), 18);
        shatter(
            effects,
            assembled_tank(scene.sprites.library(), pose.kind, scene.view_settings.paint_of(destroyed.tank)),
            at, pose.hull_turns);
        effects.shockwaves.push_back({at, 32, white, {Ticks{16}}});
        shake(is_player(destroyed.tank) ? 4 : 2.4F);
        if (!scene.view_settings.marks_player) return;
        if (is_player(destroyed.tank))
            scene.killer_markers.push_back({destroyed.by, at});
        else
            effects.floating_texts.push_back({at, fmt::format("+{}", destroyed.reward), ui::theme::accent});
    }

    void operator()(const auto&) const {}
};

}

void play_effects_for(BattleScene& scene, const State& state, const Event& event) {
    std::visit(BattleEffects{scene, state}, event);
}

}
