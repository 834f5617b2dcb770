#include "areas.hpp"

#include <utility>

namespace vt::battle::arenas {
namespace {

std::pair<Area, Area> halves_of(Area area, Division division, Random& random) {
    const int length = std::max(area.width, area.height);
    const int first = random.between(division.shortest_side, length - division.gap - division.shortest_side);
    const int second = length - division.gap - first;
    if (area.width > area.height)
        return {side_of(area, Direction::left, first), side_of(area, Direction::right, second)};
    return {side_of(area, Direction::up, first), side_of(area, Direction::down, second)};
}

}

bool lies_on_field(Area area) {
    return on_field({area.x, area.y}) && on_field({area.x + area.width - 1, area.y + area.height - 1});
}

std::array<Tile, 4> corners_of(Area area) {
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    return {Tile{area.x, area.y}, Tile{right, area.y}, Tile{right, bottom}, Tile{area.x, bottom}};
}

Area side_of(Area area, Direction side, int depth) {
    switch (side) {
        case Direction::up: return {area.x, area.y, area.width, depth};
        case Direction::right: return {area.x + area.width - depth, area.y, depth, area.height};
        case Direction::down: return {area.x, area.y + area.height - depth, area.width, depth};
        case Direction::left: break;
    }
    return {area.x, area.y, depth, area.height};
}

Area stretch_of(Area strip, int length, int inset, Random& random) {
    const int slack = std::max(strip.width, strip.height) - length;
    const int offset = slack < 2 * inset ? slack / 2 : random.between(inset, slack - inset);
    if (strip.width > strip.height) return {strip.x + offset, strip.y, length, strip.height};
    return {strip.x, strip.y + offset, strip.width, length};
}

Tile tile_in(Area area, Random& random) {
    const int x = random.below(area.width);
    const int y = random.below(area.height);
    return {area.x + x, area.y + y};
}

Area sized_between(int shortest, int longest, Random& random) {
    const int width = random.between(shortest, longest);
    const int height = random.between(shortest, longest);
    return {0, 0, width, height};
}

std::vector<Area> divided(Area area, Division division, Random& random) {
    const int longest = std::max(division.longest_side, 2 * division.shortest_side + division.gap - 1);
    std::vector<Area> parts{area};
    for (std::size_t next = 0; next < parts.size(); ++next)
        while (std::max(parts[next].width, parts[next].height) > longest) {
            const auto [first, second] = halves_of(parts[next], division, random);
            parts[next] = first;
            parts.push_back(second);
        }
    return parts;
}

}
