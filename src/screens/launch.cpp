#include "voxel_tanks/screens/launch.hpp"

namespace vt::screens {

int Launch::enemies_by(const storage::Settings& settings) const {
    return enemies.value_or(difficulty ? battle::rules_for(*difficulty).usual_enemies : settings.enemies);
}

storage::Table Launch::table(Mode mode, const storage::Settings& settings) const {
    if (!storage::ranks_by_enemies(mode)) return {mode, difficulty_by(settings)};
    return {mode, difficulty_by(settings), enemies_by(settings), players};
}

Seed Launch::seed_or_any(Random& entropy) const {
    constexpr int easily_shared_seeds = 1'000'000'000;
    return seed.value_or(static_cast<Seed>(entropy.below(easily_shared_seeds)));
}

}
