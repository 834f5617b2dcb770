#pragma once

#include <optional>

#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/defense/rules.hpp"
#include "voxel_tanks/siege/boss_traits.hpp"
#include "voxel_tanks/siege/pacts.hpp"

namespace vt::siege {

using defense::Gold;
using defense::Health;

inline constexpr Edition current_edition{1};
inline constexpr int last_wave = 30;
inline constexpr std::size_t offers_dealt = 3;
inline constexpr std::size_t pacts_offered = 3;

struct ChargeRules {
    Health shell_damage = 0;
    Ticks lent{};
    Ticks recharge{1};
    int area_percent = 0;
    int duration_percent = 100;
    Length effect_radius = 0;
    Length hit_reach = 0;
    Length reach_per_tower = 0;
};

struct Rules {
    defense::Rules site;
    battle::Rules field;
    ChargeRules charge;
    std::array<TraitSpec, count_of<Trait>> traits{};
    std::array<PactTerms, count_of<Pact>> pacts{};
    int first_era_with_two_traits = 0;
    Length crush_reach = 0;
    int second_gate_percent = 0;
    int second_gate_takes_every = 1;
    Gold deal_price = 0;
    Score victory_score = 0;
    Score score_per_life = 0;
    Edition edition = first_edition;

    const TraitSpec& of(Trait trait) const { return traits[index_of(trait)]; }
    const PactTerms& of(Pact pact) const { return pacts[index_of(pact)]; }
};

std::optional<Rules> rules_for(Edition edition, Difficulty difficulty);
Rules rules_for(Difficulty difficulty);

}
