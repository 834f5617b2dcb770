#include <array>

#include "voxel_tanks/battle/expedition/expedition.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"

namespace vt::battle {
namespace {

std::vector<UpgradeSpec> first_upgrade_specs() {
    using enum Upgrade;
    return {{.kind = pierce, .uses = 3},
            {.kind = pierce, .rank = 2, .uses = 5, .count = 3},
            {.kind = lob, .uses = 1, .reach = 6},
            {.kind = lob, .rank = 2, .uses = 2, .reach = 8},
            {.kind = ricochet, .uses = 1},
            {.kind = ricochet, .rank = 2, .uses = 2},
            {.kind = fork, .reach = 3},
            {.kind = fork, .rank = 2, .reach = field_tiles},
            {.kind = twin, .count = 1, .reach = 6},
            {.kind = twin, .rank = 2, .count = 2, .reach = 14},
            {.kind = tail_gun, .count = 1},
            {.kind = tail_gun, .rank = 2, .count = 3},
            {.kind = breaker, .count = 1, .reach = 4},
            {.kind = breaker, .rank = 2, .count = 2, .reach = 12},
            {.kind = cook_off, .blast_radius = 3},
            {.kind = cook_off, .rank = 2, .blast_radius = 5},
            {.kind = dud, .count = 2, .blast_radius = 2, .time = 1s},
            {.kind = dud, .rank = 2, .count = 5, .blast_radius = 3, .time = ticks(500ms)},
            {.kind = rampart, .count = 2, .reach = 16},
            {.kind = rampart, .rank = 2, .count = 4, .reach = 16},
            {.kind = tar, .reach = 4, .time = 4s},
            {.kind = tar, .rank = 2, .reach = 6, .time = 5s},
            {.kind = magnet, .reach = 6, .time = ticks(2500ms)},
            {.kind = magnet, .rank = 2, .reach = 9, .time = 3s},
            {.kind = fuse, .blast_radius = 2},
            {.kind = fuse, .rank = 2, .blast_radius = 3},
            {.kind = parry, .reach = 2, .blast_radius = 2},
            {.kind = parry, .rank = 2, .reach = 4, .blast_radius = 4},
            {.kind = patience, .blast_radius = 4, .time = 1s},
            {.kind = patience, .rank = 2, .blast_radius = 5, .time = ticks(500ms)},
            {.kind = plough},
            {.kind = plough, .rank = 2, .reach = 1},
            {.kind = plating, .count = 1, .time = 1s},
            {.kind = plating, .rank = 2, .count = 2, .time = 1s},
            {.kind = ambush, .reach = 7, .time = 3s},
            {.kind = ambush, .rank = 2, .reach = 5, .time = 4s}};
}

std::vector<LevelSpec> first_level_specs() {
    return {{3, 1, 20, 80, 1}, {4, 1, 20, 80, 1}, {4, 1, 20, 85, 1}, {0, 0, 14, 90, 1},
            {9, 2, 10, 115},   {13, 2, 8, 130},   {17, 3, 6, 145},   {4, 1, 6, 108, 1},
            {20, 4, 4, 165},   {20, 5, 4, 180},   {20, 6, 4, 190},   {4, 2, 5, 116}};
}

std::vector<GroupSpec> first_group_specs() {
    using enum TankKind;
    return {{1, 3, {patrol, aggressive}},
            {1, 3, {patrol, patrol}},
            {1, 5, {patrol, defensive}},
            {2, 3, {ram}},
            {3, 3, {bulwark}},
            {2, 7, {sapper, patrol}},
            {5, 6, {aggressive, aggressive}},
            {5, 7, {bulwark, aggressive}},
            {5, 11, {ram, ram}},
            {5, 11, {aggressive, aggressive, aggressive}},
            {5, 11, {bulwark, howitzer, defensive}},
            {5, 11, {mason, defensive, defensive}},
            {6, 11, {ram, aggressive, aggressive}},
            {6, 11, {ghost, ghost}},
            {7, 11, {sapper, patrol, patrol}},
            {9, 11, {aggressive, aggressive, aggressive, aggressive}},
            {9, 11, {bulwark, bulwark, aggressive, howitzer}},
            {9, 11, {ghost, ghost, sapper, ram}}};
}

std::vector<TierSpec> first_tier_specs() {
    std::vector<TierSpec> tiers(1);
    const auto next_tier = [&]() -> TierSpec& { return tiers.emplace_back(tiers.back()); };
    next_tier() = {.speed_percent = 125, .waiting_percent = 50};
    next_tier();
    next_tier().regains_lives = false;
    next_tier().lives_withheld = 1;
    return tiers;
}

Rules expedition_edition_1(Difficulty difficulty) {
    Rules rules = campaign_rules(first_edition, difficulty).value();
    rules.kill_score = 50;
    rules.upgrades = first_upgrade_specs();
    rules.expedition = {.levels = first_level_specs(),
                        .groups = first_group_specs(),
                        .tiers = first_tier_specs(),
                        .drag_speed = tiles_per_second(15),
                        .level_score = 100,
                        .accuracy_score = 250,
                        .unharmed_score = 200,
                        .victory_score = 25'000};
    return rules;
}

Rules expedition_edition_2(Difficulty difficulty) {
    Rules rules = expedition_edition_1(difficulty);
    rules.missions.plated_tanks_detour = true;
    return rules;
}

constexpr std::array expedition_editions{&expedition_edition_1, &expedition_edition_2};
static_assert(expedition_editions.size() == edition_number(current_expedition_edition));

}

std::optional<Rules> expedition_rules(Edition edition, Difficulty difficulty) {
    return rules_among(expedition_editions, edition, difficulty);
}

const Rules& expedition_rules() {
    static const Rules current = expedition_rules(current_expedition_edition, Difficulty::normal).value();
    return current;
}

}
