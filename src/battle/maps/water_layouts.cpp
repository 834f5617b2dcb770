#include "layouts.hpp"

namespace vt::battle {

using enum Terrain;

MapBuilder river_crossing(Random& random) {
    const bool slanting = random.chance(50);
    MapBuilder builder(slanting ? Symmetry::half_turn : Symmetry::mirror);
    const int bend = random.between(2, 4);
    const int ford = random.between(4, 7);
    const int middle = slanting ? 16 : 17;
    const auto bank_at = [&](int x) {
        return middle - std::clamp((14 - std::max(x, ford + 3)) * bend / 4, 0, bend);
    };
    for (int x = 0; x < field_tiles / 2; ++x) builder.fill({x, bank_at(x), 1, 4}, water);
    builder.oval({-4, bank_at(0) - 2, 7, 8}, water);
    builder.replace({ford, 0, 4, field_tiles / 2 + 4}, water, mud);
    builder.oval({ford - 1, bank_at(ford) + 3, 6, 3}, mud);
    builder.fill({16, middle, 2, 4}, open);
    builder.wall_line({15, middle - 1}, {15, middle + 4});
    builder.wall_line({ford - 1, bank_at(ford) - 4}, {ford + 4, bank_at(ford) - 4});
    const int redoubt = random.between(6, 8);
    builder.stamp({13, redoubt}, {"@####", "#    ", "#    ", "@    "});
    if (slanting)
        builder.stamp({18, redoubt}, {"####@"});
    else
        builder.stamp({14, 27}, {"@###"});
    return builder;
}

MapBuilder island(Random& random) {
    const bool turning = random.chance(50);
    MapBuilder builder(turning ? Symmetry::quarter_turn : Symmetry::two_mirrors);
    const int shore = random.between(6, 8);
    const int narrowing = turning ? 0 : random.between(0, 2);
    const Area lake{shore - narrowing, shore + narrowing, field_tiles - 2 * (shore - narrowing),
                    field_tiles - 2 * (shore + narrowing)};
    const int causeway = turning ? random.pick(std::array{13, 14, 16}) : 16;
    builder.oval(lake, water);
    builder.oval(lake.grown(-3), open);
    builder.replace({causeway, 0, 4, 18}, water, random.chance(50) ? mud : open);
    if (!turning) builder.replace({0, 16, 18, 4}, water, mud);
    const std::array keeps{Stamp{"@#", "# "}, Stamp{"    ", "    ", "  @#", "  # "},
                           Stamp{"    ", "    ", "   %", "  %@"}, Stamp{"    ", "  %%", " %%%", " %%%"}};
    builder.stamp({14, 14}, random.pick(keeps));
    builder.wall_line({causeway - 2, lake.y - 3}, {causeway + 5, lake.y - 3});
    const std::array outposts{Stamp{"@@###@", "@@    ", "#     ", "#     ", "#     ", "@     "},
                              Stamp{"    @", "    #", "    #", "    #", "@###@"},
                              Stamp{"  #  ", "  #  ", "##@##", "  #  ", "  #  "}};
    builder.stamp({3, 3}, random.pick(outposts));
    if (lake.x == 8 && !turning) builder.wall_line({4, 15}, {4, 20});
    return builder;
}

MapBuilder canals(Random& random) {
    MapBuilder builder(random.chance(60) ? Symmetry::two_mirrors : Symmetry::half_turn);
    const int canal = random.between(8, 10);
    const int bridge = random.between(4, 7);
    const int width = random.between(2, 3);
    builder.fill({canal, 0, width, field_tiles}, water);
    builder.oval({canal - 2, 15, width + 4, 6}, mud);
    builder.fill({canal, 15, width, 6}, mud);
    for (const int y : {bridge, field_tiles - bridge - 4}) {
        builder.fill({canal, y, width, 4}, open);
        builder.wall_line({canal - 1, y - 1}, {canal + width, y - 1});
        builder.wall_line({canal - 1, y + 4}, {canal + width, y + 4});
    }
    const std::array squares{Stamp{"   ", "   ", "  @@", "  @@"},
                             Stamp{"      ", "      ", "@####@", "@####@"},
                             Stamp{"      ", "  ~~  ", " ~~~~ ", " ~~~~ ", "  ~~  "}};
    builder.stamp({15, 15}, random.pick(squares));
    const int gate = random.between(10, 12);
    builder.wall_line({15, gate}, {20, gate});
    if (random.chance(50))
        builder.wall_line({16, 5}, {19, 5});
    else
        builder.wall_line({15, 0}, {15, 4});
    builder.stamp({0, random.between(13, 14)}, {"###@"});
    return builder;
}

MapBuilder twin_lakes(Random& random) {
    MapBuilder builder(Symmetry::half_turn);
    const int x = random.between(3, 5);
    const int y = random.between(5, 9);
    const int width = random.between(9, 11);
    const int height = random.between(8, 10);
    const bool marshy_to_the_south = random.chance(50);
    builder.oval(marshy_to_the_south ? Area{x + 1, y + height - 3, width - 3, 7}
                                     : Area{x + width - 4, y - 1, 7, height - 2},
                 mud);
    builder.oval({x, y, width, height}, water);
    if (random.chance(50))
        builder.oval({-3, y + 2, x + 7, height - 4}, water);
    else
        builder.fill({x + 3, 0, 3, y + 2}, water);
    const int yard = random.between(22, 24);
    builder.stamp({yard, 4}, {"@@######@@", "@@      @@", "#         ", "#         ", "          ",
                              "          ", "         #", "@@      @@", "@@##    @@"});
    builder.wall_line({15, 16}, {15, 21});
    if (random.chance(50)) builder.fill({16, 17, 2, 2}, mud);
    return builder;
}

}
