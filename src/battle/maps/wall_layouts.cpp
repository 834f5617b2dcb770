#include "layouts.hpp"

namespace vt::battle {
namespace {

using enum Terrain;

void wall_with_door(MapBuilder& builder, Random& random, Tile from, Direction direction, int length) {
    constexpr int door_width = 4;
    const int door = random.between(1, length - door_width - 1);
    for (int step = 0; step < length; ++step)
        builder.put(moved(from, direction, step),
                    step >= door && step < door + door_width ? open : breakable);
}

void decorate_hall(MapBuilder& builder, Random& random, Tile middle, Terrain feature) {
    if (feature == solid)
        builder.stamp({middle.x - 1, middle.y - 1}, {"@@", "@@"});
    else if (random.chance(50))
        builder.oval({middle.x - 2, middle.y - 2, 4, 4}, feature);
    else
        builder.oval({middle.x - 3, middle.y - 2, 6, 4}, feature);
}

void decorate_great_hall(MapBuilder& builder, Random& random) {
    const int plan = random.below(3);
    builder.oval(plan == 0 ? Area{13, 13, 10, 10} : Area{15, 15, 6, 6}, plan == 2 ? water : mud);
    if (plan == 0)
        builder.oval({15, 15, 6, 6}, water);
    else
        builder.fill({17, 17, 2, 2}, solid);
}

}

MapBuilder fortress(Random& random) {
    MapBuilder builder(Symmetry::two_mirrors);
    const int west = random.between(9, 11);
    const int north = random.between(10, 12);
    if (random.chance(65)) {
        builder.fill({west - 2, north - 2, 7, 2}, water);
        builder.fill({west - 2, north - 2, 2, 6}, water);
    } else {
        builder.oval({-4, -4, 10, 9}, water);
    }
    builder.wall_line({west, north}, {15, north});
    builder.wall_line({west, north}, {west, 15});
    builder.fill({west, north, 2, 2}, solid);
    builder.oval({15, north - 4, 6, 4}, mud);
    if (random.chance(50))
        builder.oval({16, 16, 4, 4}, water);
    else
        builder.stamp({15, 17}, {"##@"});
    builder.wall_line({west - 6, 15}, {west - 6, 20});
    builder.wall_line({14, north - 7}, {21, north - 7});
    return builder;
}

MapBuilder halls(Random& random) {
    MapBuilder builder(random.chance(50) ? Symmetry::half_turn : Symmetry::quarter_turn);
    const int near = random.between(10, 11);
    const int far = field_tiles - 1 - near;
    for (const int line : {near, far}) {
        wall_with_door(builder, random, {0, line}, Direction::right, near - 1);
        wall_with_door(builder, random, {line, 0}, Direction::down, near - 1);
    }
    wall_with_door(builder, random, {near + 1, near}, Direction::right, far - near - 1);
    wall_with_door(builder, random, {near, near + 1}, Direction::down, far - near - 1);
    builder.fill({near - 1, near - 1, 2, 2}, solid);
    builder.fill({far, near - 1, 2, 2}, solid);
    std::array features{water, mud, solid};
    random.shuffle(features);
    decorate_great_hall(builder, random);
    decorate_hall(builder, random, {5, 5}, features[0]);
    decorate_hall(builder, random, {31, 5}, features[1]);
    decorate_hall(builder, random, {5, 18}, features[2]);
    builder.wall_line({15, 5}, {20, 5});
    return builder;
}

MapBuilder trenches(Random& random) {
    MapBuilder builder(Symmetry::half_turn);
    const int craters = random.between(2, 4);
    for (int crater = 0; crater < craters; crater += 2) {
        const int x = craters == 2 ? random.between(4, 7) : random.between(0, 2) + crater * 5;
        const int y = random.between(14, 16);
        builder.oval({x, y, crater == 0 ? 10 : 7, 6}, mud);
        if (crater == 0) builder.oval({x + 2, y + 1, 6, 4}, water);
    }
    if (craters == 2) builder.stamp({17, 14}, {"@@", "@@"});
    for (const int y : {4, 10}) {
        for (int x = y == 4 ? random.between(3, 5) : 0; x < field_tiles - 6;) {
            const int end = std::min(x + random.between(5, 8), field_tiles - 1);
            builder.wall_line({x, y}, {end, y});
            if (random.chance(45)) builder.wall_line({end, y}, {end, y + 2});
            x = end + random.between(4, 5);
        }
    }
    return builder;
}

MapBuilder crossroads(Random& random) {
    MapBuilder builder(Symmetry::two_mirrors);
    const int east = random.between(13, 14);
    const int south = random.between(12, 14);
    const int length = random.between(5, 7);
    builder.wall_line({east, south - length}, {east, south});
    builder.wall_line({east - length, south}, {east, south});
    if (random.chance(50)) builder.fill({east - 1, south - 1, 2, 2}, solid);
    const bool fountain = random.chance(50);
    builder.oval({16, 16, 4, 4}, fountain ? water : mud);
    if (random.chance(60))
        builder.oval({3, 3, east - 7, south - 7}, water);
    else
        builder.oval({-5, -5, east + 1, south + 1}, water);
    if (fountain)
        builder.oval({random.between(3, 6), 16, 5, 4}, mud);
    else
        builder.wall_line({4, 16}, {4, 19});
    builder.wall_line({16, 3}, {19, 3});
    return builder;
}

}
