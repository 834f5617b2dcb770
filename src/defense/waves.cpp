#include "voxel_tanks/defense/waves.hpp"

namespace vt::defense {
namespace {

constexpr Length guard_distance = tile_length * 9 / 5;
constexpr Length file_width = tile_length * 4 / 5;
constexpr std::array files{0, -1, 1, -2, 2};

Breed breed_of_tier(int tier) {
    return static_cast<Breed>((tier - 1) % tiers_per_era);
}

Health wave_health(const Rules& rules, int wave) {
    const Health squared = rules.base_wave_health +
                           (rules.wave_health_per_wave + rules.wave_health_per_wave_squared * wave) * wave;
    return squared + squared * wave / rules.waves_to_double_health;
}

Company bosses_of(const Rules& rules, int wave, int tier) {
    const int count = wave / waves_per_era;
    const Health share = wave_health(rules, wave) * rules.least_boss_share_percent * rules.health_percent /
                         (Health{100} * 100 * count);
    return {Breed::boss, tier, count, std::max(share, health_of(rules, wave, Breed::boss))};
}

Ticks entry_time(const Rules& rules, Ticks spacing, int index, int count) {
    return std::min(spacing * index, Ticks{std::int64_t{rules.longest_entry.count()} * index / count});
}

Recruit recruit_from(const Company& company, Ticks enters_at, Length ahead, Length aside) {
    return {.breed = company.breed,
            .tier = company.tier,
            .health = company.health,
            .enters_at = enters_at,
            .ahead = ahead,
            .aside = aside};
}

std::vector<Recruit> guarded_bosses(const Rules& rules, const Company& bosses, const Company& guards) {
    std::vector<Recruit> recruits;
    for (int boss = 0; boss < bosses.count; ++boss) {
        const Ticks alone = entry_time(rules, rules.boss_spacing, boss, bosses.count);
        const Ticks time = rules.closest_boss_ranks * bosses.count > rules.longest_entry
                               ? alone - alone % rules.closest_boss_ranks
                               : alone;
        recruits.push_back(recruit_from(bosses, time, 0, 0));
        for (const Length ahead : {guard_distance, -guard_distance})
            for (const Length aside : {file_width, -file_width})
                recruits.push_back(recruit_from(guards, time, ahead, aside));
    }
    return recruits;
}

std::vector<Recruit> mixed_column(const Rules& rules, const Company& current, const Company& previous) {
    const int count = current.count + previous.count;
    std::vector<Recruit> recruits;
    for (int index = 0; index < count; ++index) {
        const bool veteran =
            std::int64_t{previous.count} * (index + 1) / count > std::int64_t{previous.count} * index / count;
        const Length aside = files[index % files.size()] * file_width / 3;
        recruits.push_back(recruit_from(veteran ? previous : current,
                                        entry_time(rules, rules.attacker_spacing, index, count), 0, aside));
    }
    return recruits;
}

void share_bounty(std::vector<Recruit>& recruits, const Rules& rules, Gold bounty) {
    Gold weights = 0;
    for (const Recruit& recruit : recruits) weights += rules.of(recruit.breed).health_percent;
    for (Recruit& recruit : recruits) {
        const Gold weight = rules.of(recruit.breed).health_percent;
        recruit.bounty = bounty * weight / weights;
        bounty -= recruit.bounty;
        weights -= weight;
    }
}

}

Health health_of(const Rules& rules, int wave, Breed breed) {
    const Health whole_wave = wave_health(rules, wave);
    const Health scaled = 2 * whole_wave * rules.of(breed).health_percent * rules.health_percent;
    return std::max<Health>(1, scaled / (Health{2 * rules.base_crowd + wave} * 100 * 100));
}

std::array<Company, 2> companies_of(const Rules& rules, int wave) {
    const int tier = wave - wave / waves_per_era;
    const auto company = [&](Breed breed, int its_tier, int count) {
        return Company{breed, its_tier, count, health_of(rules, wave, breed)};
    };
    if (is_boss_wave(wave))
        return {bosses_of(rules, wave, tier),
                company(Breed::minion, tier, wave / waves_per_era * guards_per_boss)};
    const int count =
        ((2 * rules.base_crowd + wave) * rules.of(breed_of_tier(tier)).crowd_percent + 100) / 200;
    const int current = tier == 1 ? count : (count * rules.current_tier_percent + 50) / 100;
    const int earlier = std::max(1, tier - 1);
    return {company(breed_of_tier(tier), tier, current),
            company(breed_of_tier(earlier), earlier, count - current)};
}

std::vector<Recruit> muster(const Rules& rules, int wave) {
    const auto [first, second] = companies_of(rules, wave);
    std::vector<Recruit> recruits =
        is_boss_wave(wave) ? guarded_bosses(rules, first, second) : mixed_column(rules, first, second);
    share_bounty(recruits, rules, wave_gold(rules, wave) - clearing_bonus(rules, wave));
    return recruits;
}

Gold clearing_bonus(const Rules& rules, int wave) {
    return wave_gold(rules, wave) * (100 - rules.kill_gold_percent) / 100;
}

}
