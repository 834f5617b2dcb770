#include "voxel_tanks/verification/difference.hpp"

#include <fmt/format.h>

namespace vt::verification {

void place_in_member(Difference& difference, std::string_view name) {
    difference.place = fmt::format(".{}{}", name, difference.place);
}

void place_in_item(Difference& difference, std::size_t index) {
    difference.place = fmt::format("[{}]{}", index, difference.place);
}

void place_at_tile(Difference& difference, Tile tile) {
    difference.place = fmt::format(" at row {}, column {}{}", tile.y + 1, tile.x + 1, difference.place);
}

Difference in_presence(bool claimed, bool truth) {
    return {"", claimed ? "present" : "absent", truth ? "present" : "absent"};
}

Difference in_length(std::size_t claimed, std::size_t truth) {
    return {"", fmt::format("a list of {}", claimed), fmt::format("a list of {}", truth)};
}

}
