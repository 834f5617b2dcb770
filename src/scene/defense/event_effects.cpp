#include "event_effects.hpp"

#include <numbers>

#include <fmt/format.h>

#include "../common/scorch_marks.hpp"
#include "positions.hpp"
#include "tower_looks.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"

namespace vt::scene {
namespace {

using defense::CommandEffect;

constexpr std::size_t puff_budget = 160;
constexpr std::size_t particle_budget = 260;
constexpr std::size_t boss_budget_factor = 2;
constexpr std::size_t bounty_text_budget = 5;
constexpr std::size_t damage_text_budget = 10;
constexpr float most_recoil_to_show_a_shot = 0.75F;
constexpr float bounty_spacing = 22;
constexpr float target_height = 3;

struct DefenseEffects {
    DefenseScene& scene;
    const defense::State& state;
    const Effects& effects = scene.effects;
    const Landscape& landscape = scene.site.field().landscape();

    bool is_over_budget(std::size_t factor = 1) const {
        return effects.puffs.size() > factor * puff_budget ||
               effects.particles.size() > factor * particle_budget;
    }

    bool has_room_for_bounty(Vec3 at) const {
        return effects.floating_texts.size() < bounty_text_budget &&
               std::ranges::none_of(effects.floating_texts, [&](const FloatingText& text) {
                   return std::hypot(text.at.x - at.x, text.at.y - at.y) < bounty_spacing;
               });
    }

    std::optional<defense::Branch> branch_shown_by(const defense::Tower& tower) const {
        if (tower.total_rank() == 0) return std::nullopt;
        const defense::Branch first = branches_of(tower.kind).front();
        const defense::Branch second = branches_of(tower.kind).back();
        return scene.effects.random.below(tower.total_rank()) < tower.rank_in(first) ? first : second;
    }

    void show_gold(EffectId effect, Vec3 at, auto gold) const {
        scene.play(effect,
                   {.at = at, .colour = signal::reward, .text = fmt::format("+{}", abbreviated(gold))});
    }

    void show_merge(const defense::CommandDone& done, Vec3 at) const {
        const Colour colour = colour_of(done.tower->kind);
        scene.play(EffectId::merge, {.at = at, .colour = colour});
        scene.play(
            EffectId::merge_range,
            {.at = at, .colour = colour, .scale = real(defense::range_units(done.range)) / tile_length});
        scene.play(EffectId::floating_text,
                   {.at = at, .colour = signal::reward, .text = fmt::format("★{}", done.tower->level)});
    }

    void operator()(const defense::CommandDone& done) const {
        if (done.effect == CommandEffect::aimed || done.effect == CommandEffect::undone) return;
        const Vec3 at = pad_position(state, done.pad);
        scene.turrets[index_of(done.pad)].bounce = 1;
        if (done.branch)
            return scene.play(EffectId::tower_branches,
                              {.at = at, .colour = branch_shots[index_of(*done.branch)].colour});
        if (done.effect == CommandEffect::merged) return show_merge(done, at);
        scene.play(EffectId::pad_dust, {.at = at, .colour = landscape.dust});
        if (done.effect == CommandEffect::cleared)
            scene.play(EffectId::rubble_cleared, {.at = at, .colour = landscape.brick});
        if (done.effect == CommandEffect::sold) show_gold(EffectId::floating_text, at, -done.price);
    }

    void operator()(const defense::TowerFired& fired) const {
        TurretPose& pose = scene.turrets[index_of(fired.pad)];
        const Vec3 at = pad_position(state, fired.pad);
        const Vec3 target = position_of(fired.at, target_height);
        pose.wanted_turns =
            0.5F - std::atan2(target.x - at.x, target.y - at.y) / (2 * std::numbers::pi_v<float>);
        if (std::exchange(pose.recoil, 1) > most_recoil_to_show_a_shot) return;
        const ShotStyle& style = look_of(fired.kind).shot;
        const auto& tower = state.build_state.pad(fired.pad).tower;
        const int rank = tower ? turret_rank(tower->level) : 0;
        const Vec3 muzzle =
            at + around(pose.wanted_turns, style.muzzle_reach) + above(style.muzzle_height + real(rank));
        scene.tracers.push_back({muzzle,
                                 target,
                                 fired.kind,
                                 rank,
                                 {style.flight_time + style.afterglow},
                                 tower ? branch_shown_by(*tower) : std::nullopt});
        if (is_over_budget()) return;
        const Colour colour = colour_of(fired.kind);
        if (style.at_muzzle)
            scene.play(*style.at_muzzle, {muzzle, pose.wanted_turns, colour, shot_scale(rank)});
        if (style.at_target)
            scene.play(*style.at_target, {target, pose.wanted_turns, colour, shot_scale(rank)});
        if (tower && style.over_range)
            scene.play(*style.over_range,
                       {.at = at, .scale = real(reach_of(scene.rules, *tower)) / tile_length});
    }

    void operator()(const defense::AttackerSpawned& spawned) const {
        if (spawned.attacker_kind == defense::AttackerKind::boss && !is_over_budget())
            scene.play(EffectId::boss_enters,
                       {gate_position(state), turns_of(state.road.heading_at(0)), landscape.dust});
    }

    void operator()(const defense::AttackerKilled& killed) const {
        const Vec3 at = position_of(killed.at);
        const bool boss = killed.spawn.attacker_kind == defense::AttackerKind::boss;
        if (killed.spawn.bounty > 0 && has_room_for_bounty(at))
            show_gold(boss ? EffectId::boss_bounty : EffectId::bounty, at, killed.spawn.bounty);
        leave_small_scorch(scene.effects, at);
        if (is_over_budget(boss ? boss_budget_factor : 1)) return;
        const voxel::Model model = styled(scene.art.model_of(killed.spawn.attacker_kind, killed.spawn.tier),
                                          {.paint = colour_of(era_of(killed.spawn.tier))});
        scene.play(boss ? EffectId::boss_killed : EffectId::attacker_killed,
                   {.at = at, .colour = colour_of(era_of(killed.spawn.tier)), .model = &model});
    }

    void operator()(const defense::Pulsed& pulsed) const {
        scene.play(EffectId::pulse, {.at = position_of(pulsed.at),
                                     .colour = branch_shots[index_of(defense::Branch::pulse)].colour,
                                     .scale = real(pulsed.reach) / tile_length});
    }

    void operator()(const defense::HazardHit& hit) const {
        if (hit.kind == defense::HazardKind::mine && !is_over_budget())
            scene.play(EffectId::mine_bursts, {position_of(hit.at)});
    }

    void operator()(const defense::BaseHit& hit) const {
        const Vec3 at = base_position(state);
        scene.play(EffectId::base_shake, {at});
        if (!is_over_budget()) scene.play(EffectId::base_explosion, {at});
        if (effects.floating_texts.size() < damage_text_budget)
            scene.play(EffectId::floating_text,
                       {.at = at, .colour = signal::danger, .text = std::to_string(-hit.lives_lost)});
    }

    void operator()(const defense::WaveCleared& cleared) const {
        show_gold(EffectId::floating_text, base_position(state), cleared.bonus);
    }

    void operator()(const defense::GameOver&) const {
        scene.play(EffectId::base_destroyed, {base_position(state)});
    }

    void operator()(const auto&) const {}
};

}

void play_effects_for(DefenseScene& scene, const defense::State& state, const defense::Event& event) {
    std::visit(DefenseEffects{scene, state}, event);
}

}
