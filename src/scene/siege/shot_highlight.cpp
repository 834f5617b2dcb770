#include "voxel_tanks/scene/siege/shot_highlight.hpp"

#include "charge_colours.hpp"

namespace vt::scene {
namespace {

constexpr float dimming_per_tower = 0.2F;
constexpr float deepest_dimming = 0.5F;
constexpr float dimming_per_tick = 0.06F;
constexpr float brightening_per_tick = 0.025F;
constexpr Ticks dim_after_impact{10};
constexpr Ticks longest_dim_flight{40};

void take_charge(ShotHighlight& shot, const siege::State& state, const siege::ShellCharged& charged) {
    if (charged.towers == 1)
        shot = {.muzzle = charged.at, .direction = charged.direction, .dimming = shot.dimming};
    for (const battle::Shell& shell : state.field.shells)
        if (shell.position == charged.at) shot.muzzle = shell.origin;
    shot.steps.push_back({centre_of(state.site.build_state.pad(charged.pad).cell),
                          charge_colour_of(charged.kind), charged.damage});
}

void take_hit(ShotHighlight& shot, const siege::ShellHit& hit) {
    if (hit.towers != shot.towers() || hit.towers == 0) return;
    shot.impact = hit.at;
    shot.dealt = hit.dealt_in_all;
    shot.kills += hit.kills;
    shot.since_impact = Ticks::zero();
}

float wanted_dimming(const ShotHighlight& shot) {
    if (shot.steps.empty() ||
        (shot.impact ? shot.since_impact > dim_after_impact : shot.steps.back().age > longest_dim_flight))
        return 0;
    return std::min(deepest_dimming, dimming_per_tower * real(shot.towers() - 1));
}

}

void advance(ShotHighlight& shot, const siege::State& state, const siege::Events& events) {
    for (ShotHighlight::Step& step : shot.steps) step.age += one_tick;
    shot.since_impact += one_tick;
    for (const siege::Event& event : events) {
        if (const auto* charged = std::get_if<siege::ShellCharged>(&event))
            take_charge(shot, state, *charged);
        if (const auto* hit = std::get_if<siege::ShellHit>(&event)) take_hit(shot, *hit);
    }
    shot.dimming = std::clamp(wanted_dimming(shot), shot.dimming - brightening_per_tick,
                              shot.dimming + dimming_per_tick);
}

}
