#include "voxel_tanks/scene/battle/sounds.hpp"

#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/scene/siege/siege_scene.hpp"

namespace vt::scene {

std::optional<sound::Cue> cue_for(const siege::State& state, const siege::Event& event) {
    using enum sound::Effect;
    using Sound = std::optional<sound::Cue>;
    static constexpr std::array charge_sounds{charge_1, charge_2, charge_3};
    static constexpr std::array hit_sounds{hit_armour, charged_hit, heavy_charged_hit};
    static constexpr auto trait_sounds =
        one_for_each<siege::Trait>(silence, heal, uncoupled, arrival, ram_horn, lob);
    const auto rising = [](const auto& sounds, int step, Point at) {
        return Sound{{sounds[std::min<std::size_t>(step, sounds.size() - 1)], pan_at(at)}};
    };
    return std::visit(
        Overloaded{[&](const defense::Event& on_site) { return cue_for(state.site, on_site); },
                   [&](const battle::Event& on_field) { return cue_for(state.field, on_field); },
                   [&](const siege::ShellCharged& charged) {
                       return rising(charge_sounds, charged.towers - 1, charged.at);
                   },
                   [&](const siege::ShellHit& hit) { return rising(hit_sounds, hit.towers, hit.at); },
                   [](const siege::TankRammed& rammed) {
                       return Sound{{ram_crash, pan_at(rammed.at)}};
                   },
                   [](const siege::ShopDealt&) { return Sound{{deal}}; },
                   [](const siege::PactTaken&) { return Sound{{pact_taken}}; },
                   [](const siege::TraitUsed& used) {
                       return Sound{{trait_sounds[index_of(used.trait)], pan_at(used.at)}};
                   },
                   [](const siege::Victory&) { return Sound{{fanfare}}; }},
        event);
}

}
