#include "voxel_tanks/battle/rules.hpp"

#include <algorithm>

namespace vt::battle {
namespace {

struct Share {
    TankKind kind;
    int weight = 1;
    int count = 0;
};

bool is_owed_more(const Share& one, const Share& other) {
    return (2 * one.count + 1) * other.weight < (2 * other.count + 1) * one.weight;
}

}

const TankSpec& spec_of(const Rules& rules, TankKind kind, int hits_taken) {
    const TankSpec* latest = &rules.tanks.front();
    for (const TankSpec& spec : rules.tanks)
        if (spec.kind == kind && spec.from_hit <= hits_taken) latest = &spec;
    return *latest;
}

const UpgradeSpec& spec_of(const Rules& rules, HeldUpgrade upgrade) {
    return rules.upgrades.at(index_of(upgrade.kind) * highest_rank + upgrade.rank - 1);
}

Speed enemy_speed(const Rules& rules, int level) {
    Speed speed = rules.first_enemy_speed;
    for (int steep = 1; steep < std::min(level, rules.steep_levels); ++steep)
        speed += speed * rules.steep_gain_percent / 100;
    const std::int64_t later_levels = std::max(0, level - rules.steep_levels);
    const std::int64_t headroom = rules.enemy_speed_limit - speed;
    return speed + static_cast<Speed>(headroom * later_levels /
                                      (later_levels + rules.levels_to_half_remaining_speed));
}

Ticks enemy_reaction(const Rules& rules, int level) {
    const int levels_played = std::min(level, last_starting_level) - 1;
    const Ticks first = rules.tactics.reaction;
    const int most_gain_percent = 100 - rules.tactics.least_reaction_percent;
    return first - first * levels_played * most_gain_percent / (100 * (levels_played + rules.steep_levels));
}

Ticks wind_up_time(const Rules& rules, Point enemy, Point player) {
    return within(enemy, player, rules.close_range) ? std::max(rules.wind_up, rules.close_wind_up)
                                                    : rules.wind_up;
}

std::vector<TankKind> enemy_roster(const Rules& rules, int enemies) {
    std::vector<Share> shares;
    shares.reserve(rules.roster.size());
    for (const auto& [kind, weight] : rules.roster) shares.push_back({kind, weight});
    std::vector<TankKind> roster;
    const auto add_tank = [&](Share& share) {
        roster.push_back(share.kind);
        ++share.count;
    };
    if (enemies >= std::ssize(shares)) std::ranges::for_each(shares, add_tank);
    while (std::ssize(roster) < enemies) add_tank(*std::ranges::min_element(shares, is_owed_more));
    return roster;
}

Score kill_score(const Rules& rules, int level) {
    return Score{rules.kill_score} * level * rules.score_factor;
}

Score time_bonus(const Rules& rules, int level, int enemies, Ticks taken) {
    const Score at_one_second_each = Score{enemies} * level * rules.time_score;
    const Ticks with_grace = rules.time_score_grace * enemies + taken;
    return at_one_second_each * enemies * ticks_per_second / with_grace.count() * rules.score_factor;
}

}
