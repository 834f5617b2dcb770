#pragma once

#include "support/folders.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/profile/games/autosaver.hpp"

namespace vt::test::playing {

inline void win_missions(const ScratchFolder& data, std::initializer_list<int> numbers) {
    profile::Profile profile(data.path());
    for (const int number : numbers)
        profile::Autosaver(profile).finish_and_rank(
            ScriptedPlayer<replay::CampaignMatch>(battle::setup_for(battle::MissionNumber{number}, 1), number)
                .play(3min)
                .recording());
}

}
