#include "voxel_tanks/game/game_options.hpp"

namespace vt::game {

int GameOptions::enemies_by(const profile::Settings& settings) const {
    return enemies.value_or(difficulty ? battle::rules_for(*difficulty).usual_enemies : settings.enemies);
}

replay::LeaderboardKey GameOptions::leaderboard(Mode mode, const profile::Settings& settings) const {
    if (!replay::ranks_by_enemies(mode)) return {mode, difficulty_by(settings)};
    return {mode, difficulty_by(settings), enemies_by(settings), players};
}

Seed GameOptions::seed_or_any(Random& entropy) const {
    constexpr int easily_shared_seeds = 1'000'000'000;
    return seed.value_or(static_cast<Seed>(entropy.below(easily_shared_seeds)));
}

}
