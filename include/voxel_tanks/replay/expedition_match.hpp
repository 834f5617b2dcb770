#pragma once
#include <vector>

#include "voxel_tanks/ai/picks.hpp"
#include "voxel_tanks/battle/expedition/expedition.hpp"
#include "voxel_tanks/replay/tank_match.hpp"

namespace vt::replay {

struct LevelReport {
    Ticks time{};
    int lives_lost = 0;
    int most_kills_of_a_shot = 0;

    friend bool operator==(LevelReport, LevelReport) = default;
};

struct ExpeditionMatch : TankMatch {
    using Setup = battle::ExpeditionSetup;

    struct BotConfig {
        ai::BotKind skill = ai::BotKind::expert;
        ai::PickPolicy picks = ai::PickPolicy::best;
    };

    class Bots;

    static constexpr Mode mode = Mode::expedition;
    static constexpr Edition current_edition = battle::current_expedition_edition;
    static constexpr ChecksumVersion current_checksum_version{1};

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        return battle::expedition_rules(edition, difficulty);
    }
    static LeaderboardKey leaderboard_for(const Setup& setup, const Rules& rules) {
        return {.mode = mode,
                .difficulty = setup.difficulty,
                .players = setup.players,
                .edition = rules.edition,
                .tier = setup.tier,
                .day = setup.day};
    }
    static ai::BotKind skill_of(BotConfig driver) { return driver.skill; }
    static bool is_practice(const Setup& setup) { return setup.was_locked; }
    static Map first_map(const Setup& setup, const Rules& rules) { return map_of_level(setup, rules, 1); }
    static ExpeditionMatch at_start(const Setup& setup, const Rules& rules, const Map& map) {
        return {opening_with(first_level(setup, rules, map))};
    }

    bool is_playing() const;
    bool awaits_next_map() const;
    Map next_map(const Setup& setup, const Rules& rules) const {
        return map_of_level(setup, rules, state.level + 1);
    }
    void start_next_level(const Setup& setup, const Rules& rules, const Map& map);
    int stage() const { return state.level; }
    RunClaim claim() const;
    std::vector<LevelReport> route() const;
    Seed checksum(ChecksumVersion version) const;

    std::vector<LevelReport> earlier_levels;
};

class ExpeditionMatch::Bots {
public:
    Bots(BotConfig driver, const ExpeditionMatch& match, const Setup& setup, const Rules& rules)
        : drivers_(driver.skill, match, setup, rules),
          picks_(driver.picks),
          seed_(hash_combine(setup.seed, match.state.level)) {}

    Input input(const ExpeditionMatch& match, const Rules& rules);

private:
    TankMatch::Bots drivers_;
    ai::PickPolicy picks_;
    Seed seed_;
};

}
