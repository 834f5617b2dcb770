#include "layouts.hpp"

namespace vt::battle {

using enum Terrain;

Draft river_crossing(Random& random) {
    const bool slanting = random.chance(50);
    Draft draft(slanting ? Symmetry::half_turn : Symmetry::mirror);
    const int bend = random.between(2, 4);
    const int ford = random.between(4, 7);
    const int middle = slanting ? 16 : 17;
    const auto bank_at = [&](int x) {
        return middle - std::clamp((14 - std::max(x, ford + 3)) * bend / 4, 0, bend);
    };
    for (int x = 0; x < field_tiles / 2; ++x) draft.fill({x, bank_at(x), 1, 4}, water);
    draft.oval({-4, bank_at(0) - 2, 7, 8}, water);
    draft.replace({ford, 0, 4, field_tiles / 2 + 4}, water, mud);
    draft.oval({ford - 1, bank_at(ford) + 3, 6, 3}, mud);
    draft.fill({16, middle, 2, 4}, open);
    draft.rampart({15, middle - 1}, {15, middle + 4});
    draft.rampart({ford - 1, bank_at(ford) - 4}, {ford + 4, bank_at(ford) - 4});
    const int redoubt = random.between(6, 8);
    draft.stamp({13, redoubt}, {"@####", "#    ", "#    ", "@    "});
    if (slanting)
        draft.stamp({18, redoubt}, {"####@"});
    else
        draft.stamp({14, 27}, {"@###"});
    return draft;
}

Draft island(Random& random) {
    Draft draft(random.chance(50) ? Symmetry::two_mirrors : Symmetry::quarter_turn);
    const int shore = random.between(6, 8);
    const Area lake{shore, shore, field_tiles - 2 * shore, field_tiles - 2 * shore};
    draft.oval(lake, water);
    draft.oval(lake.grown(-3), open);
    draft.replace({16, 0, 4, 18}, water, random.chance(50) ? mud : open);
    draft.replace({0, 16, 18, 4}, water, mud);
    draft.stamp({14, 14}, random.chance(50) ? Stamp{"@#", "# "} : Stamp{"    ", "    ", "  @#", "  # "});
    draft.rampart({14, shore - 3}, {21, shore - 3});
    const int post = shore - 3;
    draft.stamp({post - 1, post - 1}, {"@@###@", "@@    ", "#     ", "#     ", "#     ", "@     "});
    if (shore == 8) draft.rampart({post - 1, 15}, {post - 1, 20});
    return draft;
}

Draft canals(Random& random) {
    Draft draft(random.chance(60) ? Symmetry::two_mirrors : Symmetry::half_turn);
    const int canal = random.between(8, 10);
    const int bridge = random.between(4, 7);
    const int width = random.between(2, 3);
    draft.fill({canal, 0, width, field_tiles}, water);
    draft.oval({canal - 2, 15, width + 4, 6}, mud);
    draft.fill({canal, 15, width, 6}, mud);
    for (const int y : {bridge, field_tiles - bridge - 4}) {
        draft.fill({canal, y, width, 4}, open);
        draft.rampart({canal - 1, y - 1}, {canal + width, y - 1});
        draft.rampart({canal - 1, y + 4}, {canal + width, y + 4});
    }
    draft.fill({17, 17, 2, 2}, solid);
    draft.rampart({15, 12}, {20, 12});
    if (random.chance(50)) draft.rampart({16, 5}, {19, 5});
    draft.stamp({0, 13}, {"###@"});
    return draft;
}

Draft twin_lakes(Random& random) {
    Draft draft(Symmetry::half_turn);
    const int x = random.between(3, 5);
    const int y = random.between(5, 9);
    const int width = random.between(9, 11);
    const int height = random.between(8, 10);
    draft.oval({x - 1, y + height / 2, width, height}, mud);
    draft.oval({x, y, width, height}, water);
    const int yard = random.between(22, 24);
    draft.stamp({yard, 4}, {"@@######@@", "@@      @@", "#         ", "#         ", "          ",
                            "          ", "         #", "@@      @@", "@@##    @@"});
    draft.rampart({15, 16}, {15, 21});
    if (random.chance(50)) draft.fill({16, 17, 2, 2}, mud);
    return draft;
}

}
