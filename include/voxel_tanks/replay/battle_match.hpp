#pragma once

#include "voxel_tanks/battle/editions.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/replay/tank_match.hpp"

namespace vt::replay {

struct BattleMatch : TankMatch {
    using Setup = battle::Setup;

    static constexpr Mode mode = Mode::battle;
    static constexpr Edition current_edition = battle::current_edition;
    static constexpr ChecksumVersion current_checksum_version{1};

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        return battle::rules_for(edition, difficulty);
    }
    static LeaderboardKey leaderboard_for(const Setup& setup, const Rules& rules) {
        return {mode, setup.difficulty, setup.enemies, setup.players, rules.edition};
    }
    static bool is_practice(const Setup& setup) { return setup.first_level > 1 || setup.custom_map; }

    static Map first_map(const Setup& setup, const Rules& rules) {
        return map_of_level(setup, rules, setup.first_level);
    }
    static BattleMatch at_start(const Setup& setup, const Rules& rules, const Map& map) {
        return {opening_with(first_level(setup, rules, map))};
    }
    bool awaits_next_map() const { return state.outcome == battle::Outcome::won; }
    Map next_map(const Setup& setup, const Rules& rules) const {
        return map_of_level(setup, rules, state.level + 1);
    }
    void start_next_level(const Setup& setup, const Rules& rules, const Map& map) {
        state = level_after(state, setup, rules, map);
    }

    int stage() const { return state.level; }
};

}
