#include "voxel_tanks/siege/state.hpp"

#include "systems.hpp"

namespace vt::siege {
namespace {

constexpr int trait_stream = 2;

int own_trait_count(const Rules& rules, int era) {
    return era >= rules.first_era_with_two_traits ? 2 : 1;
}

std::vector<Trait> first_traits_in_era(Seed seed, int era, int count) {
    auto order = every<Trait>();
    Random(hash_combine(seed, trait_stream)).shuffle(order);
    std::vector<Trait> traits;
    for (int number = 0; number < std::min<int>(count, count_of<Trait> / 2); ++number)
        traits.push_back(order[(era + 2 * number) % order.size()]);
    return traits;
}

}

State new_game(const Setup& setup, const Rules& rules, const Board& board) {
    State state{.seed = setup.seed,
                .site = defense::new_game({}, rules.site, board.site),
                .field = {.random = Random(setup.seed), .enemy_speed = rules.field.first_enemy_speed},
                .ground = board.ground};
    const Point start = battle::hull_centre(board.tank_start);
    const Point towards_pads = centre_of(board.site.open_pads.front()) - start;
    state.field.tanks.push_back({.home = board.tank_start,
                                 .position = start,
                                 .facing = main_direction(towards_pads.x, towards_pads.y),
                                 .lives = tank_lives});
    update_obstacles(state);
    deal_offers(state, rules);
    return state;
}

int era_of_wave(const Rules& rules, int wave) {
    return (std::min(wave, last_wave) - 1) / defense::waves_per_era(rules.site);
}

int last_era(const Rules& rules) {
    return era_of_wave(rules, last_wave);
}

PactTerms terms_in_force(const State& state, const Rules& rules) {
    PactTerms sum;
    for (const Pact pact : state.pacts) {
        const PactTerms& terms = rules.of(pact);
        for (const auto figure :
             {&PactTerms::gold_percent, &PactTerms::price_percent, &PactTerms::range,
              &PactTerms::speed_percent, &PactTerms::lent_percent, &PactTerms::recharge_percent,
              &PactTerms::lives, &PactTerms::boss_traits, &PactTerms::mines, &PactTerms::ram_percent})
            sum.*figure += terms.*figure;
        sum.rest_after_lending += terms.rest_after_lending;
        sum.shares_branches = sum.shares_branches || terms.shares_branches;
    }
    return sum;
}

defense::Rules site_rules(const State& state, const Rules& rules) {
    const PactTerms terms = terms_in_force(state, rules);
    defense::Rules site = rules.site;
    for (defense::TowerSpec& tower : site.towers) tower.range += terms.range;
    for (defense::AttackerSpec& attacker : site.attacker_specs)
        attacker.speed += attacker.speed * terms.speed_percent / 100;
    for (Gold* gold : {&site.base_wave_gold, &site.wave_gold_growth})
        *gold += (*gold * terms.gold_percent + 50) / 100;
    const int era = era_of_wave(rules, state.site.wave);
    for (const Trait trait : first_traits_in_era(state.seed, era, own_trait_count(rules, era)))
        for (int* health : {&site.least_boss_share_percent,
                            &site.attacker_specs[index_of(defense::AttackerKind::boss)].health_percent})
            *health = std::max(1, *health * rules.of(trait).health_percent / 100);
    site.branching.value().neighbours_share = terms.shares_branches;
    return site;
}

std::vector<Trait> traits_in_era(const State& state, const Rules& rules, int era) {
    return first_traits_in_era(state.seed, era,
                               own_trait_count(rules, era) + terms_in_force(state, rules).boss_traits);
}

}
