#include <numbers>

#include <fmt/core.h>

#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/scene/common/bursts.hpp"
#include "voxel_tanks/scene/defense/presenter.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

using defense::ActionKind;
using defense::TowerKind;

constexpr std::size_t busy_clouds = 160;
constexpr std::size_t busy_particles = 260;
constexpr std::size_t busy_floating_texts = 5;
constexpr Ticks smoke_interval{6};
constexpr float turret_swing = 0.3F;
constexpr float turret_muzzle = 13;
constexpr float muzzle_height = 8;

struct DefenseEffects {
    DefenseScene& scene;
    const defense::State& state;
    Effects& effects = scene.effects;

    bool is_busy() const {
        return effects.clouds.size() > busy_clouds || effects.particles.size() > busy_particles;
    }
    Vec3 place_of(defense::PadId pad) const {
        return position_of(centre_of(state.build_state.pad(pad).cell));
    }
    Vec3 base() const { return position_of(state.road.point_at(state.road.length())); }

    void celebrate(const defense::CommandDone& done, Vec3 at) const {
        const Colour colour = colour_of(done.tower->kind);
        throw_sparks(effects, at + above(10), {}, ui::theme::accent, 34);
        throw_debris(effects, at + above(8), {}, colour, 22);
        effects.shockwaves.push_back({at, 44, white, {Ticks{22}}});
        effects.shockwaves.push_back({at, in_voxels(defense::range_units(done.range)), colour, {Ticks{36}}});
        effects.flashes.push_back({at + above(8), 40, colour, {Ticks{20}}});
        effects.floating_texts.push_back({at, fmt::format("★{}", done.tower->level), ui::theme::accent});
        effects.shake = 1.2F;
    }

    void operator()(const defense::CommandDone& done) const {
        if (done.action == ActionKind::aimed || done.action == ActionKind::undone) return;
        const Vec3 at = place_of(done.pad);
        scene.turrets[index_of(done.pad)].bounce = 1;
        if (done.action == ActionKind::merged) return celebrate(done, at);
        for (int side = 0; side < 8; ++side)
            raise_dust(effects, at + around(real(side) / 8, 13), scene.field.landscape().dust, 3.5F, 1);
        if (done.action == ActionKind::cleared)
            throw_debris(effects, at + above(4), {}, scene.field.landscape().brick, 30);
        if (done.action == ActionKind::sold)
            effects.floating_texts.push_back(
                {at, fmt::format("+{}", abbreviated(-done.price)), ui::theme::accent});
    }

    void operator()(const defense::TowerFired& fired) const {
        TurretPose& pose = scene.turrets[index_of(fired.pad)];
        const Vec3 at = place_of(fired.pad);
        const Vec3 target = position_of(fired.at, 3);
        pose.wanted_turns =
            0.5F - std::atan2(target.x - at.x, target.y - at.y) / (2 * std::numbers::pi_v<float>);
        if (std::exchange(pose.recoil, 1) > 0.75F) return;
        const Vec3 muzzle = at +
                            around(pose.wanted_turns, fired.kind == TowerKind::mortar ? 4 : turret_muzzle) +
                            above(muzzle_height);
        scene.tracers.push_back({fired.kind == TowerKind::frost ? at + above(18) : muzzle,
                                 target,
                                 fired.kind,
                                 {Ticks{fired.kind == TowerKind::mortar ? 10 : 6}}});
        if (!is_busy()) show_shot(fired, muzzle, target);
    }

    void show_shot(const defense::TowerFired& fired, Vec3 muzzle, Vec3 target) const {
        const auto& tower = state.build_state.pad(fired.pad).tower;
        if (fired.kind == TowerKind::frost) {
            if (tower)
                effects.shockwaves.push_back({place_of(fired.pad),
                                              in_voxels(reach_of(scene.rules, *tower)),
                                              faded(rgb(0xd8f4ff), 0.5F),
                                              {Ticks{22}}});
            return;
        }
        effects.clouds.push_back({.at = muzzle,
                                  .radius = fired.kind == TowerKind::gatling ? 2.5F : 4,
                                  .last = Puff::orange,
                                  .life = {Ticks{6}, one_tick}});
        throw_sparks(effects, target, {}, ui::theme::accent, fired.kind == TowerKind::gatling ? 1 : 4);
        for (int cloud = 0; fired.kind == TowerKind::mortar && cloud < 5; ++cloud)
            effects.clouds.push_back({.at = target + effects.scatter(10),
                                      .radius = effects.between(4, 6),
                                      .life = {Ticks{24}, Ticks{-4}}});
    }

    void operator()(const defense::AttackerKilled& killed) const {
        const Vec3 at = position_of(killed.at);
        const bool boss = killed.spawn.attacker_kind == defense::AttackerKind::boss;
        if (killed.spawn.bounty > 0 && effects.floating_texts.size() < busy_floating_texts)
            effects.floating_texts.push_back({at - above(12),
                                              fmt::format("+{}", abbreviated(killed.spawn.bounty)),
                                              ui::theme::accent,
                                              {Ticks{40}},
                                              boss ? 9.5F : 6});
        if (is_busy()) return;
        shatter(effects,
                styled(scene.art.model_of(killed.spawn.attacker_kind),
                       {.paint = colour_of(era_of(killed.spawn.tier))}),
                at, 0);
        effects.clouds.push_back({.at = at + above(2), .radius = 7, .life = {Ticks{20}}});
        if (!boss) return;
        erupt(effects, at, 20);
        effects.shake = std::max(effects.shake, 1.6F);
    }

    void operator()(const defense::BaseHit& hit) const {
        if (!is_busy()) erupt(effects, base() + above(6), 12);
        if (effects.floating_texts.size() < 2 * busy_floating_texts)
            effects.floating_texts.push_back({base(), std::to_string(-hit.lives_lost), ui::theme::danger});
        effects.shake = 3;
    }

    void operator()(const defense::WaveCleared& cleared) const {
        effects.floating_texts.push_back(
            {base(), fmt::format("+{}", abbreviated(cleared.bonus)), ui::theme::accent});
    }

    void operator()(const defense::GameOver&) const {
        erupt(effects, base(), 36);
        effects.shake = 5;
    }

    void operator()(const auto&) const {}
};

void smoke_from_damage(DefenseScene& scene, const defense::State& state) {
    const int lives_lost = scene.rules.lives - state.lives;
    if (scene.clock % smoke_interval != Ticks::zero() ||
        scene.effects.random.below(scene.rules.lives) >= lives_lost)
        return;
    scene.effects.clouds.push_back(
        {.at = position_of(state.road.point_at(state.road.length()), 12) + scene.effects.scatter(10),
         .velocity = {0.4F, 0, 0.4F},
         .radius = scene.effects.between(2.5F, 4.5F),
         .first = Puff::red,
         .life = {1s}});
}

}

void animate(DefenseScene& scene, const defense::State& state, const defense::Events& events) {
    scene.clock += one_tick;
    advance(scene.effects);
    grow_older(scene.tracers);
    smoke_from_damage(scene, state);
    for (const defense::Event& event : events) std::visit(DefenseEffects{scene, state}, event);
    for (TurretPose& pose : scene.turrets) {
        pose.turns += std::remainder(pose.wanted_turns - pose.turns, 1.0F) * turret_swing;
        pose.recoil = std::max(0.0F, pose.recoil - 0.1F);
        pose.bounce = std::max(0.0F, pose.bounce - 0.07F);
    }
}

}
