#include "voxel_tanks/screens/common/context.hpp"

namespace vt::screens {

void Context::rumble(const ui::Rumble& rumble) {
    if (settings().rumble && device_of(rumble.pad) == ui::Device::gamepad) rumbles.push_back(rumble);
}

void Context::choose_setup(Difficulty chosen_difficulty, int chosen_enemies) {
    launch.difficulty.reset();
    launch.enemies.reset();
    profile.change_settings([&](profile::Settings& changed) {
        changed.difficulty = chosen_difficulty;
        changed.enemies = std::clamp(chosen_enemies, 1, battle::most_enemies);
    });
}

}
