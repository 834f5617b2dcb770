#include "../aiming.hpp"
#include "../perception.hpp"
#include "specialists.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int longest_charge = 22;
constexpr Ticks blocked_before_charging = ticks(500ms);

bool would_reach(const Situation& situation, const Tank& player, Direction direction) {
    Tank turned = situation.self;
    turned.facing = direction;
    const Point offset = player.position - on_nearest_lane(turned.position, direction);
    const Length distance = along(offset, direction);
    return std::abs(across(offset, direction)) <= turned.size / 2 && distance > 0 &&
           distance <= tiles(longest_charge) &&
           charge_range(situation.state, turned) + turned.size / 2 + hull_size / 2 > distance;
}

std::optional<Direction> step_towards_a_line(const Situation& situation, const Tank& player) {
    const Tank& self = situation.self;
    TerrainGrid ground = with_solid_things(situation.state, Terrain::solid);
    for (const Tile tile : all_tiles)
        if (ground[tile] == Terrain::breakable) ground[tile] = Terrain::open;
    const auto fits = [&](Tile spot) { return hull_fits(ground, spot, self.size); };
    std::vector<Tile> in_line;
    for (const Direction direction : directions)
        for (const int aside : {-1, 0, 1}) {
            Tile spot = moved(moved(player.tile(), clockwise(direction), aside), direction,
                              whole_tiles(self.size) - 1);
            for (; fits(spot); spot = moved(spot, direction)) in_line.push_back(spot);
        }
    const DistanceField distances = distances_from(in_line, fits);
    const auto drawbacks = [&](Direction way) {
        return std::pair{distances.value_or(moved(self.tile(), way), unreachable), way != self.facing};
    };
    const Direction best = std::ranges::min(directions, {}, drawbacks);
    return drawbacks(best).first < distances[self.tile()] ? std::optional{best} : std::nullopt;
}

}

MaybeCommand charge_at_player(const Situation& situation) {
    const Tank* player = nearest_opponent(situation);
    if (player == nullptr || running(player->shield)) return std::nullopt;
    for (const Direction direction : directions)
        if (would_reach(situation, *player, direction)) return use_ability(direction);
    return std::nullopt;
}

TankCommand stalk_with_large_hull(Blackboard& blackboard, const Situation& situation) {
    constexpr Ticks between_plans{10};
    const Tank& self = situation.self;
    const Tank* player = nearest_opponent(situation);
    if (player == nullptr || self.turning_to) return {};
    if (running(self.ability.cooldown))
        if (const auto shot = take_shot(blackboard.aiming, situation)) return *shot;
    if (const auto charge = charge_at_player(situation)) return *charge;
    if (situation.now() % between_plans != Ticks::zero())
        return self.moving() ? drive(self.facing) : TankCommand{};
    const Direction way =
        step_towards_a_line(situation, *player).value_or(direction_to(self.tile(), player->tile()));
    const bool is_blocked =
        way == self.facing && self.standing > situation.spec().turn_time + blocked_before_charging;
    return {.heading = way, .drive = true, .use_ability = is_blocked};
}

}
