#include "layouts.hpp"

namespace vt::battle {
namespace {

constexpr int clearance = 3;
constexpr int least_wall_tiles = 190;
constexpr int tries_per_piece = 40;
constexpr int pieces_tried = 14;

const std::vector<Stamp>& buildings() {
    static const std::vector<Stamp> stamps{
        {"@###@"},
        {"@", "#", "#", "#", "@"},
        {"@@###", "@@   ", "#    ", "#    "},
        {"###@@", "   @@", "    #", "    #"},
        {"#   ", "#   ", "#   ", "@###"},
        {"   #", "   #", "   #", "###@"},
        {"@####@", "#    #", "@    @"},
        {"@    @", "#    #", "@####@"},
        {"  #  ", "  #  ", "##@##", "  #  ", "  #  "},
        {"##@@##", "  @@  "},
        {"@@", "@@"},
    };
    return stamps;
}

Stamp pond() {
    return {" ~~~ ", "~~~~~", "~~~~~", " ~~~ "};
}

Stamp bog() {
    return {" %%% ", "%%%%%", "%%%%%", " %%  "};
}

int coordinate_for(Random& random, int size) {
    return random.between(clearance, field_tiles - clearance - size);
}

void place(MapBuilder& builder, Random& random, const Stamp& stamp) {
    const int width = static_cast<int>(stamp.front().size());
    const int height = static_cast<int>(stamp.size());
    for (int tried = 0; tried < tries_per_piece; ++tried) {
        const int x = coordinate_for(random, width);
        const int y = coordinate_for(random, height);
        if (builder.has_room_for({x, y, width, height}, clearance)) return builder.stamp({x, y}, stamp);
    }
}

}

void scatter_obstacles(MapBuilder& builder, Random& random) {
    if (std::ranges::count(builder.terrain(), Terrain::water) == 0) place(builder, random, pond());
    for (int piece = 0;
         piece < pieces_tried && std::ranges::count_if(builder.terrain(), is_wall) < least_wall_tiles;
         ++piece)
        place(builder, random, random.pick(buildings()));
    place(builder, random, bog());
}

}
