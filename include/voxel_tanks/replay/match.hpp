#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxel_tanks/battle/editions.hpp"
#include "voxel_tanks/battle/expedition/expedition.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/edition.hpp"
#include "voxel_tanks/core/mode.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/ticks.hpp"
#include "voxel_tanks/defense/editions.hpp"
#include "voxel_tanks/siege/rules.hpp"

namespace vt::replay {

enum class Checksum : std::uint32_t {};
enum class ChecksumVersion : int {};

constexpr Edition current_edition_of(Mode mode) {
    return one_for_each<Mode>(battle::current_edition, defense::current_edition,
                              battle::current_campaign_edition, battle::current_expedition_edition,
                              siege::current_edition)[index_of(mode)];
}

struct LeaderboardKey {
    Mode mode = Mode::battle;
    Difficulty difficulty = Difficulty::normal;
    int enemies = 0;
    int players = 1;
    Edition edition = current_edition_of(mode);
    battle::MissionNumber mission = battle::own_mission;
    battle::Tier tier = battle::first_tier;
    std::optional<Day> day;

    friend auto operator<=>(const LeaderboardKey&, const LeaderboardKey&) = default;
};

struct RunClaim {
    bool victory = false;
    std::vector<battle::Upgrade> upgrades;

    friend bool operator==(const RunClaim&, const RunClaim&) = default;
};

template <class M>
concept Match = requires(M match, const typename M::Setup& setup, const typename M::Rules& rules,
                         std::vector<typename M::TimedCommand>& timed_commands,
                         typename M::Opponents opponents, typename M::Bots bots) {
    { M::mode } -> std::convertible_to<Mode>;
    { M::current_edition } -> std::convertible_to<Edition>;
    { M::current_checksum_version } -> std::convertible_to<ChecksumVersion>;
    { M::rules_for(rules.edition, setup.difficulty) } -> std::same_as<std::optional<typename M::Rules>>;
    { M::leaderboard_for(setup, rules) } -> std::same_as<LeaderboardKey>;
    { M::is_practice(setup) } -> std::same_as<bool>;
    { M::at_start(setup, rules, M::first_map(setup, rules)) } -> std::same_as<M>;
    match.record_commands(bots.input(match, rules), timed_commands);
    match.record_opponents(opponents.decide(match, rules), timed_commands);
    {
        match.find_wrong_command(timed_commands, opponents.decide(match, rules))
    } -> std::same_as<std::optional<std::string>>;
    { match.step(rules, timed_commands) } -> std::same_as<typename M::Events>;
    { match.is_playing() } -> std::same_as<bool>;
    { match.stage() } -> std::same_as<int>;
    { match.checksum(M::current_checksum_version) } -> std::same_as<Seed>;
};

template <class M>
concept HasLevels = requires(M match, const typename M::Setup& setup, const typename M::Rules& rules) {
    { match.awaits_next_map() } -> std::same_as<bool>;
    match.start_next_level(setup, rules, match.next_map(setup, rules));
};

template <class M>
RunClaim run_claim_of(const M& match) {
    if constexpr (requires { match.claim(); })
        return match.claim();
    else
        return {};
}

}
