#include "voxel_tanks/game/game_options.hpp"

namespace vt::game {
namespace {

bool has_played_another_mode(const profile::Settings& settings) {
    return !settings.tanks_met.empty() || settings.hints_seen.contains(profile::Hint::buy);
}

bool has_made_a_choice(const profile::Settings& settings) {
    const profile::Settings untouched;
    return settings.difficulty_chosen || settings.difficulty != untouched.difficulty ||
           settings.enemies != untouched.enemies;
}

}

bool GameOptions::is_for_newcomer(const profile::Settings& settings) const {
    return is_alone_from_menus() && !settings.hints_seen.contains(profile::Hint::drive);
}

Difficulty GameOptions::difficulty_by(const profile::Settings& settings, Mode mode) const {
    if (has_towers(mode))
        return difficulty.value_or(settings.defense_difficulty.value_or(settings.difficulty));
    const bool is_new_to_battle =
        !settings.hints_seen.contains(profile::Hint::crate) && has_played_another_mode(settings);
    const bool eases_in = is_alone_from_menus() && (is_new_to_battle || is_for_newcomer(settings)) &&
                          !has_made_a_choice(settings);
    return difficulty.value_or(eases_in ? Difficulty::easy : settings.difficulty);
}

int GameOptions::enemies_by(const profile::Settings& settings) const {
    const Difficulty played = difficulty_by(settings);
    const bool follows_settings = !difficulty && played == settings.difficulty;
    return enemies.value_or(follows_settings ? settings.enemies : battle::rules_for(played).usual_enemies);
}

replay::LeaderboardKey GameOptions::leaderboard(Mode mode, const profile::Settings& settings) const {
    if (const battle::Tier played = tier.value_or(battle::first_tier); mode == Mode::expedition)
        return {.mode = mode,
                .difficulty = difficulty_of(played),
                .players = players,
                .tier = played,
                .day = day};
    if (!replay::ranks_by_enemies(mode)) return {mode, difficulty_by(settings, mode)};
    return {mode, difficulty_by(settings, mode), enemies_by(settings), players};
}

Seed GameOptions::seed_or_any(Random& entropy) const {
    constexpr int easily_shared_seeds = 1'000'000'000;
    return seed.value_or(static_cast<Seed>(entropy.below(easily_shared_seeds)));
}

}
