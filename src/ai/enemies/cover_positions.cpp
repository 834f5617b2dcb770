#include "cover_positions.hpp"

#include "../pathfinding.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int long_line = 16;
constexpr int least_standoff = 13;
constexpr int most_standoff = 27;
constexpr int farthest_cover = 4;
constexpr int deepest_cover = 2;
constexpr int lookout_spacing = 5;
constexpr int short_line_cost = 2 * tile_cost;
constexpr int wrong_standoff_cost = 3 * tile_cost;
constexpr int no_cover_cost = 10 * tile_cost;
constexpr int no_moat_cost = 6 * tile_cost;
constexpr int crowded_cost = 15 * tile_cost;

std::optional<Tile> cover_beside(const Situation& situation, Tile lookout, Direction facing) {
    for (int steps = 2; steps <= farthest_cover; ++steps)
        for (const Direction side : {clockwise(facing), anticlockwise(facing)})
            if (situation.edge(lookout, side).driving_range >= steps &&
                situation.edge(moved(lookout, side, steps), facing).open_range <= deepest_cover)
                return moved(lookout, side, steps);
    return std::nullopt;
}

Tile out_of_line(const Situation& situation, Tile lookout, Direction facing) {
    const Direction side =
        std::ranges::max({clockwise(facing), anticlockwise(facing)}, {},
                         [&](Direction edge) { return situation.edge(lookout, edge).driving_range; });
    return moved(lookout, side, std::min<int>(2, situation.edge(lookout, side).driving_range));
}

std::vector<Tile> lookouts_of_allies(const Situation& situation) {
    std::vector<Tile> lookouts;
    for (const Tank& other : situation.state.tanks)
        if (situation.is_ally(other))
            if (const auto& cover_position = situation.blackboard_of(other).cover_position)
                lookouts.push_back(cover_position->lookout);
    return lookouts;
}

int lookout_cost(const Situation& situation, Tile spot, Tile threat, const std::vector<Tile>& taken) {
    const Direction facing = direction_to(spot, threat);
    const NavEdge& edge = situation.edge(spot, facing);
    const int off_line = whole_tiles(std::abs(across(hull_centre(threat) - hull_centre(spot), facing)));
    const int standoff = steps_between(spot, threat);
    const bool crowded =
        std::ranges::any_of(taken, [&](Tile other) { return steps_between(spot, other) < lookout_spacing; });
    return std::max(0, long_line - edge.open_range) * short_line_cost + off_line * tile_cost * 3 / 2 +
           std::abs(std::clamp(standoff, least_standoff, most_standoff) - standoff) * wrong_standoff_cost +
           (cover_beside(situation, spot, facing) ? 0 : no_cover_cost) +
           (edge.driving_range < edge.open_range ? 0 : no_moat_cost) + (crowded ? crowded_cost : 0);
}

}

CoverPosition choose_cover_position(const Situation& situation, Tile threat) {
    const std::vector<Tile> taken = lookouts_of_allies(situation);
    const Tile lookout =
        find_route(situation, {[&](Tile spot) { return lookout_cost(situation, spot, threat, taken); }})
            .back();
    const Direction facing = direction_to(lookout, threat);
    return {
        .lookout = lookout,
        .cover = cover_beside(situation, lookout, facing).value_or(out_of_line(situation, lookout, facing)),
        .facing = facing,
        .chosen_at = situation.now()};
}

}
