#include "terrain_drawing.hpp"

#include <array>

#include "buildings.hpp"
#include "landscape.hpp"
#include "layouts/layouts.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/core/bad_input.hpp"

namespace vt::battle::arenas {
namespace {

using DrawLayout = void (*)(Sketch&, Random&);

constexpr Area usual_start_area{0, field_tiles - 6, 9, 6};
constexpr Area start_area_with_base{0, field_tiles - 9, 10, 9};
constexpr int least_brick_aimed_at = 14;
constexpr int most_brick_aimed_at = 18;

struct Orientation {
    bool mirrored = false;
    bool upside_down = false;
    bool sideways = false;

    Tile of(Tile tile, int last) const {
        const Tile flipped{mirrored ? last - tile.x : tile.x, upside_down ? last - tile.y : tile.y};
        return sideways ? Tile{flipped.y, flipped.x} : flipped;
    }
};

DrawLayout layout_of_level(const LevelPlan& plan) {
    auto layouts = std::to_array<DrawLayout>({draw_town, draw_harbour, draw_river, draw_islands, draw_canyon,
                                              draw_orchard, draw_fort, draw_trenches, draw_amphitheatre,
                                              draw_rooms, draw_maze});
    Random(plan.layout_order).shuffle(layouts);
    return layouts[static_cast<std::size_t>(plan.level) % layouts.size()];
}

DrawLayout layout_of_boss(TankKind boss) {
    switch (boss) {
        case TankKind::juggernaut: return draw_juggernaut_arena;
        case TankKind::train: return draw_train_arena;
        case TankKind::citadel: return draw_citadel_arena;
        case TankKind::echo: return draw_echo_arena;
        default: throw BadInput("this kind of tank is not a boss");
    }
}

Area start_area_for(Objective objective, Random& random) {
    Area area = objective == Objective::defend ? start_area_with_base : usual_start_area;
    area.x = objective == Objective::exit
                 ? 1
                 : random.between(street_width, field_tiles - area.width - street_width);
    return area;
}

std::array<Tile, 2> starts_in(Area area) {
    const int middle = middle_of(area).x;
    return {Tile{middle - 2, area.y + 2}, Tile{middle + 1, area.y + 2}};
}

void wall_in_base(Sketch& sketch) {
    const Tile base{middle_of(sketch.start_area).x - 1, last_lane};
    sketch.fill({base.x - 2, base.y - 1, 6, 3}, Terrain::breakable);
    sketch.fill(hull_area(base), Terrain::open);
    sketch.things.push_back({ThingKind::base, base});
}

void draw_ordinary_level(Sketch& sketch, const LevelPlan& plan, Random& random) {
    sketch.reserve(sketch.start_area);
    layout_of_level(plan)(sketch, random);
    sketch.road(sketch.start_area);
    weather(sketch, random);
    const int brick_percent = random.between(least_brick_aimed_at, most_brick_aimed_at);
    add_field_walls(sketch, brick_percent, random);
    sketch.road(sketch.start_area);
    tidy_up(sketch);
    if (plan.objective == Objective::defend) wall_in_base(sketch);
}

Arena turned_at_random(const Sketch& sketch, Random& random) {
    Orientation orientation;
    for (bool* choice : {&orientation.mirrored, &orientation.upside_down, &orientation.sideways})
        *choice = random.chance(50);
    Arena arena;
    for (const Tile tile : all_tiles) {
        const Tile image = orientation.of(tile, last_tile);
        arena.terrain[image] = arena.ground[image] = sketch.terrain[tile];
        arena.reserved[image] = sketch.reserved[tile];
    }
    arena.starts = starts_in(sketch.start_area);
    for (Tile& start : arena.starts) start = orientation.of(start, last_lane);
    for (const ThingSpawn& thing : sketch.things)
        arena.add({thing.kind, orientation.of(thing.spot, last_lane)});
    if (sketch.boss_spot) arena.boss_spot = orientation.of(*sketch.boss_spot, last_lane);
    return arena;
}

}

Arena draw_arena(const LevelPlan& plan, Random& random) {
    Sketch sketch{.biome = plan.biome, .start_area = start_area_for(plan.objective, random)};
    if (plan.boss) {
        const DrawLayout draw = layout_of_boss(*plan.boss);
        draw(sketch, random);
        sketch.road(sketch.start_area);
    } else {
        draw_ordinary_level(sketch, plan, random);
    }
    Arena arena = turned_at_random(sketch, random);
    arena.boss = plan.boss;
    arena.measure_drives();
    return arena;
}

}
