#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "support/arena_faults.hpp"
#include "support/catch.hpp"
#include "support/level_plans.hpp"

namespace vt::test::battle_tests {

using namespace battle;

namespace {

using Arrivals = std::multiset<std::pair<TankKind, int>>;

Arrivals arrivals_in(const LevelPlan& plan) {
    Arrivals arrivals;
    if (plan.boss) arrivals.emplace(*plan.boss, 0);
    for (const EnemyGroup& group : plan.groups)
        for (const TankKind kind : group.kinds) arrivals.emplace(kind, group.arrival_seconds);
    return arrivals;
}

Arrivals arrivals_in(const Mission& mission) {
    Arrivals arrivals;
    for (const EnemySpawn& enemy : mission.enemies) arrivals.emplace(enemy.kind, enemy.arrival_seconds);
    return arrivals;
}

Map bare_duel(TankKind enemy, Tile spot) {
    return {.player_starts = {{4, 30}, {7, 30}},
            .mission = Mission{.enemies = {{.kind = enemy, .spot = spot}}}};
}

void surround(Map& map, Tile spot, int gap, Terrain with) {
    for (const Tile tile : all_tiles) {
        const int ring =
            std::max({spot.x - tile.x, tile.x - spot.x - 1, spot.y - tile.y, tile.y - spot.y - 1});
        if (ring == gap + 1) map.terrain[tile] = with;
    }
}

}

TEST_CASE("an expedition's maps are fair, dense, new and true to their plans") {
    constexpr int least_brick_percent = 12;
    std::set<std::vector<Terrain>> terrains;
    for (Seed seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        const LevelPlan plan = varied_plan(seed);
        const Map map = lay_out_level(plan, seed);
        REQUIRE(arena_fault_of(map) == "none");
        CHECK((plan.boss || brick_percent_of(map) >= least_brick_percent));
        CHECK(terrains.emplace(map.terrain.begin(), map.terrain.end()).second);
        CHECK(map.mission->terms.objective == plan.objective);
        CHECK(map.mission->terms.biome == plan.biome);
        CHECK(map.mission->difficulty == plan.difficulty);
        CHECK(arrivals_in(*map.mission) == arrivals_in(plan));
    }
}

TEST_CASE("every boss has a fair arena in every landscape") {
    for (const TankKind boss : boss_kinds)
        for (Seed seed = 0; seed < 2 * count_of<Biome>; ++seed) {
            CAPTURE(name_of(boss), seed);
            CHECK(arena_fault_of(lay_out_level(boss_plan(boss, seed), seed)) == "none");
        }
}

TEST_CASE("a plan and a seed always give the same map, and other enemies leave its ground alone") {
    LevelPlan plan{.level = 3, .objective = Objective::depots, .groups = {{{TankKind::patrol}}}};
    const Map map = lay_out_level(plan, 7);
    CHECK(lay_out_level(plan, 7) == map);
    CHECK(lay_out_level(plan, 8).terrain != map.terrain);

    plan.groups.push_back({{TankKind::ram, TankKind::mason}, 10});
    const Map harder = lay_out_level(plan, 7);
    CHECK(harder.terrain == map.terrain);
    CHECK(harder.mission->things == map.mission->things);
}

TEST_CASE("a plan that no map can hold is refused") {
    const auto refusal = [](const LevelPlan& plan) { return refusal_of([&] { lay_out_level(plan, 1); }); };
    CHECK_THAT(refusal({.boss = TankKind::patrol}), mentions("not a boss"));
    CHECK_THAT(refusal({.objective = Objective::exit, .boss = TankKind::echo}), mentions("to destroy it"));
    CHECK_THAT(refusal({.groups = {{std::vector(400, TankKind::aggressive)}}}), mentions("no room"));
}

TEST_CASE("the inspection of a map finds what is unfair") {
    constexpr Tile far_spot{24, 8};
    Map map = bare_duel(TankKind::aggressive, far_spot);
    REQUIRE(arena_fault_of(map) == "none");

    SECTION("in the enemies' places") {
        CHECK(arena_fault_of(bare_duel(TankKind::aggressive, {12, 24})) == "an enemy starts too near");
        CHECK(arena_fault_of(bare_duel(TankKind::aggressive, {7, 8})) ==
              "an enemy starts with a line of fire");
        CHECK(arena_fault_of(bare_duel(TankKind::patrol, far_spot)) == "a patrol has no route");
    }
    SECTION("in a wall before a barrel") {
        surround(map, far_spot, 0, Terrain::breakable);
        CHECK(arena_fault_of(map) == "a tank faces a wall");
    }
    SECTION("in a moat round an enemy") {
        surround(map, far_spot, 3, Terrain::water);
        CHECK(arena_fault_of(map) == "an enemy is sealed in");
    }
    SECTION("in a depot behind stone") {
        constexpr Tile depot{8, 8};
        map.mission->things.push_back({ThingKind::depot, depot});
        surround(map, depot, 0, Terrain::solid);
        CHECK(arena_fault_of(map) == "a depot cannot be reached");
    }
    SECTION("in an exit beside the start") {
        map.mission->things.push_back({ThingKind::exit, {14, 30}});
        CHECK(arena_fault_of(map) == "the exit is too near");
    }
}

}
