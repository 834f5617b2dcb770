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

struct LeaderboardKey {
    Mode mode = Mode::battle;
    Difficulty difficulty = Difficulty::normal;
    int enemies = 0;
    int players = 1;
    int edition = current_edition;

    friend auto operator<=>(const LeaderboardKey&, const LeaderboardKey&) = default;
};

template <class M>
concept Match = requires(M match, const typename M::Setup& setup, const typename M::Rules& rules,
                         std::vector<typename M::TimedCommand>& timed_commands,
                         typename M::Opponents opponents, typename M::Bots bots) {
    { M::mode } -> std::convertible_to<Mode>;
    { M::rules_for(setup) } -> std::same_as<typename M::Rules>;
    { M::leaderboard_for(setup, rules) } -> std::same_as<LeaderboardKey>;
    { M::is_practice(setup) } -> std::same_as<bool>;
    { M::opening(setup, rules, M::first_map(setup)) } -> std::same_as<M>;
    match.record_commands(bots.input(match, rules), timed_commands);
    opponents.record_commands(match, rules, timed_commands);
    { match.step(rules, timed_commands) } -> std::same_as<typename M::Events>;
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
