#include <cstdint>
#include <vector>

#include "enemy_placement.hpp"
#include "fairness.hpp"
#include "terrain_drawing.hpp"
#include "things_placement.hpp"
#include "voxel_tanks/battle/expedition/level_plan.hpp"
#include "voxel_tanks/core/bad_input.hpp"

namespace vt::battle {
namespace arenas {
namespace {

enum class Stream : std::uint8_t { terrain, enemies };

struct FairArena {
    Arena arena;
    std::vector<Tile> enemy_spots;
};

Random stream_for(const LevelPlan& plan, Seed seed, Stream stream) {
    return Random(hash_combine(seed, stream, plan.level, plan.biome, plan.objective,
                               plan.boss.value_or(TankKind::player)));
}

FairArena draw_until_fair(const LevelPlan& plan, Seed seed) {
    Random random = stream_for(plan, seed, Stream::terrain);
    while (true) {
        Arena arena = draw_arena(plan, random);
        if (!has_sound_terrain(arena) || !place_objective(arena, plan.objective, random)) continue;
        place_supplies(arena, plan.biome, random);
        const std::vector<Tile> enemy_spots = fair_enemy_spots(arena);
        if (is_fair(arena, enemy_spots)) return {arena, enemy_spots};
    }
}

}
}

Map lay_out_level(const LevelPlan& plan, Seed seed) {
    if (plan.boss && plan.objective != Objective::destroy)
        throw BadInput("the objective of a boss's level is to destroy it");
    const auto [arena, enemy_spots] = arenas::draw_until_fair(plan, seed);
    Random random = arenas::stream_for(plan, seed, arenas::Stream::enemies);
    return {.terrain = arena.terrain,
            .player_starts = {arena.starts.begin(), arena.starts.end()},
            .mission = Mission{.terms = {.objective = plan.objective, .biome = plan.biome},
                               .difficulty = plan.difficulty,
                               .enemies = arenas::place_enemies(arena, enemy_spots, plan, random),
                               .things = arena.things}};
}

}
