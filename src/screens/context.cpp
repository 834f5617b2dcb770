#include "voxel_tanks/screens/context.hpp"

namespace vt::screens {

int Context::enemies() const {
    return launch.enemies.value_or(launch.difficulty ? battle::rules_for(*launch.difficulty).usual_enemies
                                                     : settings().enemies);
}

void Context::choose_setup(Difficulty chosen_difficulty, int chosen_enemies) {
    launch.difficulty.reset();
    launch.enemies.reset();
    profile.change_settings([&](storage::Settings& changed) {
        changed.difficulty = chosen_difficulty;
        changed.enemies = std::clamp(chosen_enemies, 1, battle::most_enemies);
    });
}

}
