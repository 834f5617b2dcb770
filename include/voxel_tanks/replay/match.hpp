#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/edition.hpp"
#include "voxel_tanks/core/mode.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::replay {

enum class Checksum : std::uint32_t {};

struct Table {
    Mode mode = Mode::battle;
    Difficulty difficulty = Difficulty::normal;
    int enemies = 0;
    int players = 1;
    int edition = current_edition;

    friend auto operator<=>(const Table&, const Table&) = default;
};

template <class M>
concept Match =
    requires(M match, const typename M::Setup& setup, const typename M::Rules& rules,
             std::vector<typename M::Order>& orders, typename M::Opponents opponents, typename M::Bots bots) {
        { M::mode } -> std::convertible_to<Mode>;
        { M::rules_for(setup) } -> std::same_as<typename M::Rules>;
        { M::table_for(setup, rules) } -> std::same_as<Table>;
        { M::is_practice(setup) } -> std::same_as<bool>;
        { M::opening(setup, rules, M::first_map(setup)) } -> std::same_as<M>;
        match.give_orders(bots.input(match, rules), orders);
        opponents.give_orders(match, rules, orders);
        { match.step(rules, orders) } -> std::same_as<typename M::Events>;
        { match.is_playing() } -> std::same_as<bool>;
        { match.stage() } -> std::same_as<int>;
        { match.checksum() } -> std::same_as<Seed>;
    };

template <class M>
concept HasLevels = requires(M match, const typename M::Setup& setup, const typename M::Rules& rules) {
    { match.awaits_next_map() } -> std::same_as<bool>;
    match.open_next(setup, rules, match.next_map(setup));
};

}
