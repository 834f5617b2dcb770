#pragma once

#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/island/island_scene.hpp"

namespace vt::screens {

inline scene::IslandState island_state(const game::Services& services) {
    const replay::CampaignProgress progress = services.profile.replays().campaign_progress();
    scene::IslandState state{.paint = services.settings().paint, .hull = services.settings().hull};
    std::ranges::transform(battle::all_missions, state.stops.begin(), [&](battle::MissionNumber mission) {
        return scene::IslandStop{progress.stars(mission), progress.is_open(mission)};
    });
    return state;
}

}
