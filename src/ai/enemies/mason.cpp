#include "../perception.hpp"
#include "../steering.hpp"
#include "specialists.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int yard_radius = 9;
constexpr int half_job_penalty = 4;
constexpr int uneasy_within = 9;
constexpr Ticks building_shift = 8s;
constexpr Ticks between_surveys{20};

bool is_breach(const State& state, Tile tile) {
    return on_field(tile) && state.field.damage[tile] > 0 && can_build_on(state, tile);
}

bool extends_a_wall(const State& state, Tile spot, Direction direction) {
    const auto row = tiles_ahead(spot, direction);
    const auto is_brick = [&](Tile tile) {
        return terrain_at(state.field.terrain, tile) == Terrain::breakable;
    };
    return (is_brick(moved(row[0], anticlockwise(direction))) ||
            is_brick(moved(row[1], clockwise(direction)))) &&
           std::ranges::all_of(row, [&](Tile tile) { return can_build_on(state, tile); });
}

bool wants_new_walls(const Situation& situation) {
    const Tank* player = nearest_opponent(situation);
    return situation.now() / building_shift % 2 == 0 &&
           (player == nullptr || steps_between(player->tile(), situation.self.tile()) > uneasy_within);
}

std::optional<Direction> work_at(const Situation& situation, Tile spot, bool breaches_only) {
    const State& state = situation.state;
    for (const Direction direction : directions) {
        const bool has_work = breaches_only
                                  ? std::ranges::any_of(tiles_ahead(spot, direction),
                                                        [&](Tile tile) { return is_breach(state, tile); })
                                  : steps_between(spot, situation.self.home) <= yard_radius &&
                                        extends_a_wall(state, spot, direction);
        if (has_work) return direction;
    }
    return std::nullopt;
}

std::optional<Tile> nearest_work(const Situation& situation, bool breaches_only) {
    const DistanceField drive =
        driving_distances(with_solid_things(situation.state, Terrain::solid), situation.self.tile());
    std::optional<Tile> nearest;
    int least_effort = field_tiles;
    for (const Tile spot : all_tiles) {
        const auto direction =
            drive[spot] < least_effort ? work_at(situation, spot, breaches_only) : std::nullopt;
        if (!direction) continue;
        const bool lays_both = std::ranges::all_of(
            tiles_ahead(spot, *direction), [&](Tile tile) { return can_build_on(situation.state, tile); });
        if (const int effort = drive[spot] + (lays_both ? 0 : half_job_penalty); effort < least_effort) {
            least_effort = effort;
            nearest = spot;
        }
    }
    return nearest;
}

}

MaybeCommand tend_walls(Blackboard& blackboard, const Situation& situation) {
    std::optional<Tile>& site = blackboard.building_site;
    const auto work_on = [&](Tile spot) {
        const auto mending = work_at(situation, spot, true);
        return mending || !wants_new_walls(situation) ? mending : work_at(situation, spot, false);
    };
    if (situation.now() % between_surveys == Ticks::zero()) {
        const std::optional<Tile> breach =
            site && work_at(situation, *site, true) ? site : nearest_work(situation, true);
        if (breach || (site && !work_on(*site))) site = breach;
        if (!site && wants_new_walls(situation)) site = nearest_work(situation, false);
    }
    if (!site) return std::nullopt;
    const TankCommand command = visit(blackboard, situation, *site);
    if (situation.self.tile() != *site || command.drive || situation.self.moving()) return command;
    const auto direction = work_on(*site);
    return direction ? MaybeCommand{use_ability(*direction)} : std::nullopt;
}

}
