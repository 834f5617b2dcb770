#include "voxel_tanks/scene/battle/sounds.hpp"

#include <algorithm>

#include "../upgrades/upgrade_looks.hpp"
#include "../upgrades/upgraded_shells.hpp"
#include "voxel_tanks/core/graphics/pixels.hpp"

namespace vt::scene {
namespace {

using namespace battle;
using sound::Effect;
using MaybeCue = std::optional<sound::Cue>;

constexpr float stereo_width = 0.7F;
constexpr std::array impact_sounds{Effect::hit_edge,   Effect::hit_stone,    Effect::hit_brick,
                                   Effect::hit_armour, Effect::hit_shield,   Effect::shells_cancel,
                                   Effect::hit_plate,  Effect::shell_fizzles};
constexpr auto action_sounds = one_for_each<TankAction>(
    Effect::arrival, Effect::plate_turns, Effect::ram_horn, Effect::ram_charge, Effect::ram_crash,
    Effect::lob, Effect::trowel, Effect::bricks_laid, Effect::mine_laid, Effect::train_whistle,
    Effect::uncoupled, Effect::out_of_shells);
constexpr std::array pick_up_sounds{Effect::crate_taken, Effect::shield_taken, Effect::speed_taken,
                                    Effect::clock_taken};
constexpr std::array kill_sounds{Effect::kill, Effect::double_kill, Effect::triple_kill, Effect::multi_kill};

struct OwnSound {
    TankKind kind;
    Effect usual;
    Effect own;
};

constexpr std::array own_sounds{OwnSound{TankKind::juggernaut, Effect::ram_horn, Effect::juggernaut_horn},
                                OwnSound{TankKind::citadel, Effect::lob, Effect::salvo},
                                OwnSound{TankKind::ghost, Effect::wind_up, Effect::ghost_appears},
                                OwnSound{TankKind::ghost, Effect::aimed_wind_up, Effect::ghost_appears},
                                OwnSound{TankKind::echo, Effect::arrival, Effect::echo_appears}};

Effect sound_of(TankKind kind, Effect usual) {
    for (const OwnSound& sound : own_sounds)
        if (sound.kind == kind && sound.usual == usual) return sound.own;
    return usual;
}

bool aims_at_a_player(const State& state, const Tank& enemy) {
    return std::ranges::any_of(state.tanks, [&](const Tank& other) {
        const Point offset = other.position - enemy.position;
        return other.alive && other.side() == Side::players && along(offset, enemy.aim()) > 0 &&
               std::abs(across(offset, enemy.aim())) <= hull_size;
    });
}

struct CuePicker {
    const State& state;

    static MaybeCue at(Point point, Effect effect) { return sound::Cue{effect, pan_at(point)}; }
    MaybeCue from(TankId tank, Effect effect) const {
        return at(state.tank(tank).position, sound_of(state.tank(tank).kind, effect));
    }
    bool is_player(TankId tank) const { return state.tank(tank).side() == Side::players; }

    MaybeCue operator()(const CountdownTicked& count) const {
        return sound::Cue{count.seconds_left > 0 ? Effect::count : Effect::go};
    }
    MaybeCue operator()(const TankSpawned& spawned) const {
        return !running(state.elapsed) ? std::nullopt : at(spawned.at, Effect::respawn);
    }
    MaybeCue operator()(const AlertRaised& raised) const {
        return from(raised.tank, raised.alert == Alert::alarmed ? Effect::alarm : Effect::search);
    }
    MaybeCue operator()(const WindUpStarted& winding) const {
        return from(winding.tank, aims_at_a_player(state, state.tank(winding.tank)) ? Effect::aimed_wind_up
                                                                                    : Effect::wind_up);
    }
    MaybeCue operator()(const Reloaded& reloaded) const {
        return is_player(reloaded.tank) ? from(reloaded.tank, Effect::reloaded) : std::nullopt;
    }
    MaybeCue operator()(const ShellStopped& stopped) const {
        return hops_on(state, stopped) ? std::nullopt : at(stopped.at, impact_sounds[index_of(stopped.by)]);
    }
    MaybeCue operator()(const WallHit& hit) const {
        return hit.hits_left == 0 ? at(centre_of(hit.tile), Effect::wall_falls) : std::nullopt;
    }
    MaybeCue operator()(const Blasted& blast) const { return at(blast.at, Effect::blast); }
    MaybeCue operator()(const CrateAppeared& crate) const { return at(crate.at, Effect::crate_lands); }
    MaybeCue operator()(const CrateCollected& crate) const {
        return at(crate.at,
                  is_player(crate.tank) ? pick_up_sounds.at(index_of(crate.kind)) : Effect::crate_lost);
    }
    MaybeCue operator()(const TankDestroyed& destroyed) const {
        const auto streak = std::clamp<std::size_t>(destroyed.kills_of_shot, 1, kill_sounds.size());
        return at(destroyed.at, is_player(destroyed.tank) ? Effect::death : kill_sounds[streak - 1]);
    }
    MaybeCue operator()(const BossHit& hit) const {
        return at(hit.at, hit.hits_left > 0 ? Effect::boss_hit : Effect::boss_falls);
    }
    MaybeCue operator()(const TankActed& acted) const {
        return from(acted.tank, action_sounds[index_of(acted.action)]);
    }
    MaybeCue operator()(const FuseLit& lit) const { return at(lit.at, Effect::fuse); }
    MaybeCue operator()(const ThingHit& hit) const {
        if (is_explosive(hit.kind)) return std::nullopt;
        if (hit.kind == ThingKind::base) return at(hit.at, Effect::base_hit);
        return at(hit.at, hit.hits_left == 0 ? Effect::depot_falls : Effect::hit_brick);
    }
    MaybeCue operator()(const UpgradeTriggered& triggered) const {
        return at(triggered.at, look_of(triggered.upgrade).sound);
    }
    MaybeCue operator()(const UpgradeTaken&) const { return sound::Cue{Effect::upgrade_taken}; }
    MaybeCue operator()(const BaseForfeited&) const { return sound::Cue{Effect::depot_falls}; }
    MaybeCue operator()(const LevelStarted&) const { return std::nullopt; }
    MaybeCue operator()(const LevelCleared&) const { return sound::Cue{Effect::victory}; }
    MaybeCue operator()(const GameOver&) const {
        return is_won(state.outcome) ? MaybeCue{} : sound::Cue{Effect::defeat};
    }

    MaybeCue operator()(const ShellFired& fired) const {
        if (fired.blast_radius > 0) return at(fired.at, Effect::heavy_shot);
        return at(fired.at, is_player(fired.tank) ? Effect::shot : Effect::enemy_shot);
    }
};

}

float pan_at(Point point) {
    return (2 * real(point.x) / real(tiles(field_tiles)) - 1) * stereo_width;
}

MaybeCue cue_for(const State& state, const Event& event) {
    return std::visit(CuePicker{state}, event);
}

sound::Music music_for(const State& state) {
    if (!state.terms) return sound::Music::battle;
    for (const Tank& tank : state.tanks)
        if (const auto own_theme = named<sound::Music>(name_of(tank.kind))) return *own_theme;
    return named<sound::Music>(name_of(state.terms->biome)).value();
}

sound::EngineLoad engine_load(const State& state, const Tank& tank) {
    if (!tank.alive || state.outcome != Outcome::undecided) return sound::EngineLoad::off;
    if (!tank.moving()) return sound::EngineLoad::idling;
    return in_mud(state.field, tank.position) ? sound::EngineLoad::labouring : sound::EngineLoad::driving;
}

}
