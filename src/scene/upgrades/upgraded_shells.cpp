#include "upgraded_shells.hpp"

#include <algorithm>

#include "voxel_tanks/scene/common/camera.hpp"

namespace vt::scene {
namespace {

constexpr float hop_apex = 20;
constexpr float hop_landing_run = 2.5F * tile_voxels;

}

float height_of_hop(const battle::Shell& shell, float voxels_flown) {
    if (shell.hop == 0) return 0;
    const float flown = std::clamp(voxels_flown / (in_voxels(shell.hop) + hop_landing_run), 0.0F, 1.0F);
    return 4 * hop_apex * flown * (1 - flown);
}

bool hops_on(const battle::State& state, const battle::ShellStopped& stopped) {
    return std::ranges::any_of(state.shells, [&](const battle::Shell& shell) {
        return shell.hop > 0 && shell.owner == stopped.owner && shell.origin == stopped.at;
    });
}

}
