#include <cmath>

#include "../battle/dimensions.hpp"
#include "../defense/positions.hpp"
#include "charge_colours.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"
#include "voxel_tanks/scene/siege/siege_scene.hpp"
#include "voxel_tanks/siege/charge.hpp"

namespace vt::scene {
namespace {

constexpr int most_towers_shown = 4;
constexpr float scale_per_tenfold_damage = 0.5F;
constexpr float damage_of_a_small_shot = 50;
constexpr float largest_blast_scale = 4.5F;

SiteFeatures features_of(const siege::State& state) {
    return {state.ground, state.second_gate};
}

float scale_for(int towers) {
    return real(std::min(towers, most_towers_shown));
}

float blast_scale_for(const siege::ShellHit& hit) {
    const float tenfolds = std::log10(std::max(1.0F, static_cast<float>(hit.dealt) / damage_of_a_small_shot));
    return std::min(largest_blast_scale, scale_for(hit.towers) + scale_per_tenfold_damage * tenfolds);
}

struct SiegeEffects {
    SiegeScene& scene;
    const siege::State& state;

    void operator()(const siege::ShellCharged& charged) const {
        scene.site.turrets[index_of(charged.pad)].bounce = 1;
        scene.tank.play(EffectId::shell_charges,
                        {position_of(charged.at, gun_height), turns_of(charged.direction),
                         charge_colour_of(charged.kind), scale_for(charged.towers)});
    }

    void operator()(const siege::ShellHit& hit) const {
        const Vec3 at = position_of(hit.at, gun_height);
        if (hit.towers == 0) return scene.tank.play(EffectId::hit_armour, {at, turns_of(hit.direction)});
        scene.tank.play(
            EffectId::charged_hit,
            {at, turns_of(hit.direction), charge_colour_of(hit.last_lender.value()), blast_scale_for(hit)});
    }

    void operator()(const siege::TankRammed& rammed) const {
        scene.tank.play(EffectId::ram_crash,
                        {position_of(rammed.at), turns_of(state.tank().facing), scene.tank.landscape.stone});
    }

    void operator()(const siege::TraitUsed& used) const {
        using enum EffectId;
        constexpr auto effects = one_for_each<siege::Trait>(tower_silenced, guard_heals, boss_hit,
                                                            crate_lands, boss_hit, lob_thrown);
        scene.site.play(effects[index_of(used.trait)],
                        {.at = position_of(used.trait == siege::Trait::gunner ? used.at : used.target),
                         .colour = signal::danger});
    }

    void operator()(const siege::Victory&) const {
        scene.site.play(EffectId::siege_won, {base_position(state.site)});
    }

    void operator()(const auto&) const {}
};

void trail_charged_shell(SiegeScene& scene, const siege::State& state, const battle::Shell& shell) {
    const siege::Charge* charge = charge_of(state, shell);
    if (charge == nullptr || charge->lenders.empty()) return;
    const defense::PadId lender = charge->lenders[shell.age.count() % charge->lenders.size()];
    scene.tank.play(
        EffectId::charged_trail,
        {position_of(shell.position, gun_height), turns_of(shell.direction), charge_colour_on(state, lender),
         scale_for(static_cast<int>(charge->lenders.size())), shell.age});
}

}

SiegeScene scene_for(Sprites& sprites, const EffectPresets& presets, const siege::State& state,
                     const siege::Rules& rules, const defense::Rules& site_rules) {
    SiegeScene scene{rules,
                     scene_for(sprites, presets, state.site, site_rules, state.seed, features_of(state)),
                     {.sprites = sprites,
                      .presets = presets,
                      .rules = rules.field,
                      .landscape = {sprites.library(), Biome{}},
                      .effects = {.random = Random(state.seed)}}};
    cut_to(scene, state);
    return scene;
}

void cut_to(SiegeScene& scene, const siege::State& state) {
    scene.shot = {};
    cut_to(scene.site);
    cut_to(scene.tank, state.field);
}

void animate(SiegeScene& scene, const siege::State& state, const siege::Events& events,
             ViewSettings view_settings) {
    scene.shows_aim_line = std::exchange(view_settings.aim_line, false);
    scene.tank.view_settings = view_settings;
    scene.site.full_motion = view_settings.full_motion;
    scene.site.site.set_features(features_of(state));
    if (const Landscape& shown = scene.site.site.field().landscape();
        shown.biome != scene.tank.landscape.biome)
        scene.tank.landscape = shown;
    animate(scene.site, state.site, siege::events_of<defense::Event>(events));
    animate_tanks(scene.tank, state.field, siege::events_of<battle::Event>(events));
    for (const battle::Shell& shell : state.field.shells) trail_charged_shell(scene, state, shell);
    advance(scene.shot, state, events);
    for (const siege::Event& event : events) std::visit(SiegeEffects{scene, state}, event);
}

}
