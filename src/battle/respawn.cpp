#include <tuple>

#include "systems.hpp"

namespace vt::battle {
namespace {

auto risks_at(const State& state, const Rules& rules, Tile spot, Tile home) {
    int guns = 0;
    Length nearest = rules.safe_respawn_distance;
    for (const Tank& enemy : state.tanks) {
        if (!enemy.alive || enemy.side() != Side::enemies) continue;
        const Point offset = hull_centre(spot) - enemy.position;
        const bool lined_up =
            spec_of(rules, enemy).has_gun && std::min(std::abs(offset.x), std::abs(offset.y)) < hull_size;
        guns += lined_up && has_line_of_fire(state.field.terrain, enemy.position, hull_centre(spot)) ? 1 : 0;
        nearest = std::min(nearest, std::abs(offset.x) + std::abs(offset.y));
    }
    const bool is_mined = std::ranges::any_of(state.things, [spot](const Thing& thing) {
        return thing.kind == ThingKind::mine && hulls_overlap(thing.spot, spot);
    });
    if (state.terms)
        nearest = std::min(nearest, rules.safe_respawn_distance - tiles(steps_between(spot, home)) / 2);
    return std::tuple{is_mined, guns, -nearest, !is_open_ground(state.field.terrain, spot),
                      steps_between(spot, home)};
}

std::optional<Tile> safest_spot(const State& state, const Rules& rules, Tile home) {
    const DistanceField drive = driving_distances(with_solid_things(state, Terrain::solid), home);
    std::optional<Tile> safest;
    decltype(risks_at(state, rules, home, home)) least;
    for (const Tile spot : all_tiles) {
        if (drive[spot] == unreachable || is_occupied(state, spot)) continue;
        if (const auto risks = risks_at(state, rules, spot, home); !safest || risks < least) {
            safest = spot;
            least = risks;
        }
    }
    return safest;
}

}

void respawn_players(State& state, const Rules& rules, Events& events) {
    for (Tank& tank : state.tanks) {
        if (!tank.is_waiting() || tank.side() != Side::players) continue;
        count_down(tank.respawn);
        const auto spot = running(tank.respawn) ? std::nullopt : safest_spot(state, rules, tank.home);
        if (!spot) continue;
        tank = {.id = tank.id,
                .home = tank.home,
                .position = hull_centre(*spot),
                .lives = tank.lives,
                .shots_fired = tank.shots_fired,
                .shots_cancelled = tank.shots_cancelled,
                .shield = rules.shield};
        events.emplace_back(TankSpawned{tank.id, tank.kind, tank.position});
    }
}

}
