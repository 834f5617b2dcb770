#pragma once

#include "voxel_tanks/formats/schema/battle.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"

namespace vt::formats {

inline constexpr Range change_in_percent{-50, 100};
inline constexpr Range pact_count{0, count_of<siege::Pact> / siege::pacts_offered};

template <>
inline constexpr auto schema_of<siege::Setup> = std::tuple{member("seed", &siege::Setup::seed, all_64_bits),
                                                           member("difficulty", &siege::Setup::difficulty)};

template <>
inline constexpr auto schema_of<siege::Board> = [] {
    using T = siege::Board;
    return std::tuple{member("site", &T::site), member("ground", &T::ground),
                      member("tank_start", &T::tank_start)};
}();

template <>
inline constexpr auto schema_of<siege::ChargeRules> = [] {
    using T = siege::ChargeRules;
    return std::tuple{member("shell_damage", &T::shell_damage, {1, 1'000}),
                      member("lent", &T::lent, tower_time),
                      member("recharge", &T::recharge, {1, tower_time.most}),
                      member("area_percent", &T::area_percent, percentage),
                      member("duration_percent", &T::duration_percent, {100, 500}),
                      member("effect_radius", &T::effect_radius, field_distance),
                      member("hit_reach", &T::hit_reach, field_distance),
                      member("reach_per_tower", &T::reach_per_tower, field_distance)};
}();

template <>
inline constexpr auto schema_of<siege::TraitSpec> = [] {
    using T = siege::TraitSpec;
    return std::tuple{member("health_percent", &T::health_percent, {1, 100}),
                      member("strength", &T::strength, effect_strength),
                      member("interval", &T::interval, {1, tower_time.most})};
}();

template <>
inline constexpr auto schema_of<siege::PactTerms> = [] {
    using T = siege::PactTerms;
    return std::tuple{member("board_change", &T::board_change),
                      member("gold_percent", &T::gold_percent, percentage),
                      member("price_percent", &T::price_percent, {-25, 100}),
                      member("range", &T::range, {-20, 100}),
                      member("speed_percent", &T::speed_percent, percentage),
                      member("lent_percent", &T::lent_percent, percentage),
                      member("recharge_percent", &T::recharge_percent, change_in_percent),
                      member("lives", &T::lives, percentage),
                      member("boss_traits", &T::boss_traits, {0, 2}),
                      member("mines", &T::mines, {0, 20}),
                      member("ram_percent", &T::ram_percent, effect_strength),
                      member("rest_after_lending", &T::rest_after_lending, tower_time),
                      member("shares_branches", &T::shares_branches)};
}();

template <>
inline constexpr auto schema_of<siege::Rules> = [] {
    using T = siege::Rules;
    return std::tuple{member("edition", &T::edition),
                      member("site", &T::site),
                      member("field", &T::field),
                      member("charge", &T::charge),
                      member("traits", &T::traits),
                      member("pacts", &T::pacts),
                      member("first_era_with_two_traits", &T::first_era_with_two_traits, percentage),
                      member("crush_reach", &T::crush_reach, field_distance),
                      member("second_gate_percent", &T::second_gate_percent, {0, 90}),
                      member("second_gate_takes_every", &T::second_gate_takes_every, {1, 100}),
                      member("deal_price", &T::deal_price, {1, 1'000}),
                      member("victory_score", &T::victory_score),
                      member("score_per_life", &T::score_per_life)};
}();

template <>
inline constexpr auto schema_of<defense::Weapon> = [] {
    using T = defense::Weapon;
    return std::tuple{member("kind", &T::kind), member("damage", &T::damage, health),
                      member("strengths", &T::strengths, effect_strength)};
}();

template <>
inline constexpr auto schema_of<siege::Charge> = [] {
    using T = siege::Charge;
    return std::tuple{member("shot_number", &T::shot_number), member("weapon", &T::weapon),
                      member("lenders", &T::lenders, {0, most_pads}), member("dealt", &T::dealt, amount)};
}();

template <>
inline constexpr auto schema_of<siege::Tally> = [] {
    using T = siege::Tally;
    return std::tuple{member("tank_damage", &T::tank_damage, amount),
                      member("tower_damage", &T::tower_damage, amount),
                      member("best_shot", &T::best_shot, amount)};
}();

template <>
inline constexpr auto schema_of<siege::State> = [] {
    using T = siege::State;
    return std::tuple{member("seed", &T::seed, all_64_bits),
                      member("now", &T::now),
                      member("score", &T::score, amount),
                      member("won", &T::won),
                      member("pacts", &T::pacts, pact_count),
                      member("pact_offers", &T::pact_offers, {0, siege::pacts_offered}),
                      member("second_gate", &T::second_gate, place_on_road),
                      member("deals", &T::deals),
                      member("minions_spawned", &T::minions_spawned, crowd),
                      member("tally", &T::tally),
                      member("steering", &T::steering),
                      member("charges", &T::charges, percentage),
                      member("site", &T::site),
                      member("ground", &T::ground),
                      member("field", &T::field)};
}();

template <>
inline constexpr auto schema_of<replay::SiegeMatch> = std::tuple{member("state", &replay::SiegeMatch::state)};

}
