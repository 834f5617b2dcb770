#pragma once

#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/formats/migrations.hpp"
#include "voxel_tanks/formats/schema/blackboard.hpp"

namespace vt::test::verification_tests {

inline constexpr Edition next_edition{edition_number(battle::current_edition) + 1};
inline constexpr replay::ChecksumVersion checksum_with_crates{
    static_cast<int>(replay::BattleMatch::current_checksum_version) + 1};

struct NextRules : battle::Rules {
    Score level_bonus = 0;
    bool enemies_fire_at_will = false;
};

struct NextMatch : replay::BattleMatch {
    using Rules = NextRules;

    class Opponents : public BattleMatch::Opponents {
    public:
        using BattleMatch::Opponents::Opponents;

        battle::TankCommands decide(const NextMatch& match, const Rules& rules) {
            battle::TankCommands commands = BattleMatch::Opponents::decide(match, rules);
            if (rules.enemies_fire_at_will)
                for (battle::TankCommand& command : commands) command.fire = true;
            return commands;
        }
    };

    static constexpr Edition current_edition = next_edition;
    static constexpr replay::ChecksumVersion current_checksum_version = checksum_with_crates;

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        if (const auto released = battle::rules_for(edition, difficulty)) return Rules{*released};
        if (edition != next_edition) return std::nullopt;
        Rules rules{battle::rules_for(difficulty)};
        rules.edition = next_edition;
        rules.level_bonus = 7;
        rules.enemies_fire_at_will = true;
        return rules;
    }

    static NextMatch at_start(const Setup& setup, const Rules& rules, const Map& map) {
        NextMatch match{BattleMatch::at_start(setup, rules, map)};
        match.state.score += rules.level_bonus;
        return match;
    }

    void start_next_level(const Setup& setup, const Rules& rules, const Map& map) {
        BattleMatch::start_next_level(setup, rules, map);
        state.score += rules.level_bonus;
    }

    Seed checksum(replay::ChecksumVersion version) const {
        const Seed sum = BattleMatch::checksum(version);
        return version < checksum_with_crates ? sum : hash_combine(sum, state.crates.size());
    }
};

inline void add_level_bonus_and_firing_at_will(formats::Json& game) {
    game["rules"]["level_bonus"] = 0;
    game["rules"]["enemies_fire_at_will"] = false;
}

inline constexpr auto next_migrations = [] {
    std::array<formats::Migration, formats::migrations::of_games.size() + 1> steps{};
    std::ranges::copy(formats::migrations::of_games, steps.begin());
    steps.back() = {formats::replay_format.version() + 1, add_level_bonus_and_firing_at_will};
    return steps;
}();

inline constexpr formats::Format next_replay_format{formats::replay_format.name, next_migrations};
inline constexpr formats::Format next_save_format{formats::save_format.name, next_migrations};

}

namespace vt::formats {

template <>
inline constexpr auto schema_of<test::verification_tests::NextRules> = std::tuple_cat(
    schema_of<battle::Rules>,
    std::tuple{member("level_bonus", &test::verification_tests::NextRules::level_bonus),
               member("enemies_fire_at_will", &test::verification_tests::NextRules::enemies_fire_at_will)});

template <>
inline constexpr auto schema_of<test::verification_tests::NextMatch> = schema_of<replay::BattleMatch>;

}
