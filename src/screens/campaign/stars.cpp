#include "stars.hpp"

#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::screens {

Element star(bool is_earned, int side) {
    constexpr Colour gold = rgb(0xf5a300);
    return icon(Symbol::star, is_earned ? gold : theme::edge).square(side);
}

Element star_row(int earned, int side) {
    return row(Gap::tiny, times(battle::most_stars, [=](int place) { return star(place < earned, side); }));
}

}
