#include "voxel_tanks/screens/context.hpp"

namespace vt::screens {

int Context::enemies() const {
    return launch.enemies.value_or(launch.difficulty ? battle::rules_for(*launch.difficulty).usual_enemies
                                                     : settings().enemies);
}

storage::Table Context::table(Mode mode) const {
    return {mode, difficulty(), storage::ranks_by_enemies(mode) ? enemies() : 0};
}

Seed Context::next_seed() {
    constexpr int easily_shared_seeds = 1'000'000'000;
    return launch.seed.value_or(static_cast<Seed>(entropy.below(easily_shared_seeds)));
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
