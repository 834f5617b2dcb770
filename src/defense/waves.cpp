#include "voxel_tanks/defense/waves.hpp"

namespace vt::defense {
namespace {

constexpr Length lane_width = tile_length * 4 / 5;
constexpr std::array lanes{0, -1, 1, -2, 2};

AttackerKind kind_of_tier(const Rules& rules, int tier) {
    return rules.tiers[(tier - 1) % tiers_per_era(rules)];
}

Health wave_health(const Rules& rules, int wave) {
    const Health squared = rules.base_wave_health +
                           (rules.wave_health_per_wave + rules.wave_health_per_wave_squared * wave) * wave;
    return squared + squared * wave / rules.waves_to_double_health;
}

SpawnGroup bosses_of(const Rules& rules, int wave, int tier) {
    const int count = bosses_in(rules, wave);
    const Health share = wave_health(rules, wave) * rules.least_boss_share_percent * rules.health_percent /
                         (Health{100} * 100 * count);
    return {AttackerKind::boss, tier, count, std::max(share, health_of(rules, wave, AttackerKind::boss))};
}

Ticks entry_time(const Rules& rules, Ticks spacing, int index, int count) {
    return std::min(spacing * index, Ticks{std::int64_t{rules.longest_entry.count()} * index / count});
}

Spawn spawn_from(const SpawnGroup& group, Ticks enters_at, Length ahead, Length aside) {
    return {.attacker_kind = group.attacker_kind,
            .tier = group.tier,
            .health = group.health,
            .enters_at = enters_at,
            .ahead = ahead,
            .aside = aside};
}

std::vector<Spawn> guarded_bosses(const Rules& rules, const SpawnGroup& bosses, const SpawnGroup& guards) {
    std::vector<Spawn> spawns;
    for (int boss = 0; boss < bosses.count; ++boss) {
        const Ticks alone = entry_time(rules, rules.boss_spacing, boss, bosses.count);
        const Ticks time = rules.closest_boss_ranks * bosses.count > rules.longest_entry
                               ? alone - alone % rules.closest_boss_ranks
                               : alone;
        spawns.push_back(spawn_from(bosses, time, 0, 0));
        for (const auto& [ahead, aside] : rules.guards)
            spawns.push_back(spawn_from(guards, time, ahead, aside));
    }
    return spawns;
}

std::vector<Spawn> mixed_column(const Rules& rules, const SpawnGroup& current, const SpawnGroup& previous) {
    const int count = current.count + previous.count;
    std::vector<Spawn> spawns;
    for (int index = 0; index < count; ++index) {
        const bool of_previous_tier =
            std::int64_t{previous.count} * (index + 1) / count > std::int64_t{previous.count} * index / count;
        const Length aside = lanes[index % lanes.size()] * lane_width / 3;
        spawns.push_back(spawn_from(of_previous_tier ? previous : current,
                                    entry_time(rules, rules.attacker_spacing, index, count), 0, aside));
    }
    return spawns;
}

void share_bounty(std::vector<Spawn>& spawns, const Rules& rules, Gold bounty) {
    Gold weights = 0;
    for (const Spawn& spawn : spawns) weights += rules.of(spawn.attacker_kind).health_percent;
    for (Spawn& spawn : spawns) {
        const Gold weight = rules.of(spawn.attacker_kind).health_percent;
        spawn.bounty = bounty * weight / weights;
        bounty -= spawn.bounty;
        weights -= weight;
    }
}

}

int tiers_per_era(const Rules& rules) {
    return static_cast<int>(rules.tiers.size());
}

int waves_per_era(const Rules& rules) {
    return tiers_per_era(rules) + 1;
}

int era_of_tier(const Rules& rules, int tier) {
    return (tier - 1) / tiers_per_era(rules);
}

bool is_boss_wave(const Rules& rules, int wave) {
    return wave % waves_per_era(rules) == 0;
}

int bosses_in(const Rules& rules, int wave) {
    return is_boss_wave(rules, wave) ? wave / waves_per_era(rules) : 0;
}

Health health_of(const Rules& rules, int wave, AttackerKind attacker_kind) {
    const Health whole_wave = wave_health(rules, wave);
    const int step = rules.waves_per_extra_attacker;
    const Health scaled = step * whole_wave * rules.of(attacker_kind).health_percent * rules.health_percent;
    return std::max<Health>(1, scaled / (Health{step * rules.base_crowd + wave} * 100 * 100));
}

std::array<SpawnGroup, 2> spawn_groups_of(const Rules& rules, int wave) {
    const int tier = wave - wave / waves_per_era(rules);
    const auto group = [&](AttackerKind attacker_kind, int its_tier, int count) {
        return SpawnGroup{attacker_kind, its_tier, count, health_of(rules, wave, attacker_kind)};
    };
    if (is_boss_wave(rules, wave))
        return {bosses_of(rules, wave, tier),
                group(AttackerKind::minion, tier,
                      bosses_in(rules, wave) * static_cast<int>(rules.guards.size()))};
    const int step = rules.waves_per_extra_attacker;
    const int count =
        ((step * rules.base_crowd + wave) * rules.of(kind_of_tier(rules, tier)).crowd_percent + 50 * step) /
        (100 * step);
    const int current = tier == 1 ? count : (count * rules.current_tier_percent + 50) / 100;
    const int earlier = std::max(1, tier - 1);
    return {group(kind_of_tier(rules, tier), tier, current),
            group(kind_of_tier(rules, earlier), earlier, count - current)};
}

std::vector<Spawn> build_wave(const Rules& rules, int wave) {
    const auto [first, second] = spawn_groups_of(rules, wave);
    std::vector<Spawn> spawns =
        is_boss_wave(rules, wave) ? guarded_bosses(rules, first, second) : mixed_column(rules, first, second);
    share_bounty(spawns, rules, wave_gold(rules, wave) - clearing_bonus(rules, wave));
    return spawns;
}

Gold clearing_bonus(const Rules& rules, int wave) {
    return wave_gold(rules, wave) * (100 - rules.kill_gold_percent) / 100;
}

}
