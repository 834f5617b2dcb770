#pragma once

#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/replay/tank_match.hpp"

namespace vt::replay {

struct CampaignMatch : TankMatch {
    using Setup = battle::MissionSetup;

    static constexpr Mode mode = Mode::campaign;
    static constexpr Edition current_edition = battle::current_campaign_edition;
    static constexpr ChecksumVersion current_checksum_version{1};

    static std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
        return battle::campaign_rules(edition, difficulty);
    }
    static LeaderboardKey leaderboard_for(const Setup& setup, const Rules& rules) {
        return {mode, setup.difficulty, 0, setup.players, rules.edition, setup.number};
    }
    static bool is_practice(const Setup& setup) { return setup.was_locked || setup.custom_map; }

    static Map first_map(const Setup& setup, const Rules& rules) {
        return map_of_mission(setup, rules.edition);
    }
    static CampaignMatch at_start(const Setup& setup, const Rules& rules, const Map& map) {
        return {opening_with(open_mission(setup, rules, map)), setup.number};
    }

    int stage() const { return number_of(mission); }
    Seed checksum(ChecksumVersion version) const {
        return with_mission_parts(hash_combine(TankMatch::checksum(version), mission));
    }

    battle::MissionNumber mission{};
};

}
