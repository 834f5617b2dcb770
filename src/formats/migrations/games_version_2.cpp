#include "editing.hpp"
#include "voxel_tanks/formats/migrations.hpp"

namespace vt::formats::migrations {

void add_checksum_version(Json& game) {
    game["checksum_version"] = 1;
}

void add_pace(Json& game) {
    set_members(game, R"({"pace": {"speed": 1, "auto_start": false}})");
}

void add_start_placement(Json& game) {
    if (has_rules_of(game, "battle") && game.contains("setup"))
        set_members(game["setup"], R"({"placement": "anywhere"})");
}

void turn_mix_into_roster(Json& game) {
    if (!has_rules_of(game, "battle")) return;
    const JsonNode mix = JsonNode(game)["rules"]["mix"];
    Json roster;
    for (const char* kind : {"aggressive", "patrol", "defensive"}) {
        Json& entry = roster.emplace_back();
        entry["kind"] = kind;
        entry["weight"] = mix[kind].integer(1, 100);
    }
    game["rules"]["roster"] = std::move(roster);
}

void state_implicit_battle_rules(Json& game) {
    if (!has_rules_of(game, "battle")) return;
    set_members(game["rules"]["tactics"], R"({"crate_race_distance": 14, "least_reaction_percent": 50})");
    set_members(game["rules"], R"({
        "mud_slowdown": 2,
        "nearest_crate_drop": 6,
        "farthest_crate_drop": 26,
        "crate_reach": 90000,
        "blast_growth": 1,
        "lives_regained": 1,
        "safe_respawn_distance": 720000,
        "sideways_map_percent": 35})");
}

void give_each_attacker_its_lives_taken(Json& game) {
    constexpr int boss = 5;
    if (!has_rules_of(game, "defense")) return;
    const std::int64_t taken_by_boss = JsonNode(game)["rules"]["boss_toll"].integer(1, 1'000);
    for (int kind = 0; Json & attacker : game["rules"]["breeds"]) {
        if (attacker.is_object()) attacker["lives_taken"] = kind == boss ? taken_by_boss : 1;
        ++kind;
    }
}

void state_implicit_defense_rules(Json& game) {
    if (!has_rules_of(game, "defense")) return;
    set_members(game["rules"], R"({
        "board": {"shortest_road": 42, "longest_road": 50, "mud_stretches": 2, "pads": 28, "open_pads": 12},
        "weaknesses": [{"tower": "gatling", "attacker": "armoured", "percent": 50},
                       {"tower": "mortar", "attacker": "fast", "percent": 50}],
        "damage_growth_percent": 180,
        "clearing_price_step": 10,
        "undo_steps": 200,
        "tiers": ["plain", "fast", "armoured", "swarm", "heavy"],
        "guards": [{"ahead": 108000, "aside": 48000}, {"ahead": 108000, "aside": -48000},
                   {"ahead": -108000, "aside": 48000}, {"ahead": -108000, "aside": -48000}],
        "waves_per_extra_attacker": 2})");
}

}
