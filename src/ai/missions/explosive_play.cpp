#include "../perception.hpp"
#include "mission_play.hpp"
#include "targets.hpp"
#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Ticks until_it_blows = ticks(800ms);
constexpr int safe_distance = 5;
constexpr std::size_t route_steps_watched = 7;

int victims_of_chain(const Situation& situation, const Thing& first) {
    const State& state = situation.state;
    const auto reaches = [&](const Thing* lit, Point centre) {
        return blast_reaches_hull(state.field.terrain, hull_centre(lit->spot),
                                  situation.rules.missions.explosive_radius, centre);
    };
    std::vector<const Thing*> chain{&first};
    for (std::size_t next = 0; next < chain.size(); ++next)
        for (const Thing& thing : state.things)
            if (is_explosive(thing.kind) && std::ranges::count(chain, &thing) == 0 &&
                reaches(chain[next], hull_centre(thing.spot)))
                chain.push_back(&thing);
    const auto is_reached = [&](Point centre) {
        return std::ranges::any_of(chain, [&](const Thing* lit) { return reaches(lit, centre); });
    };
    const auto is_victim = [&](const Tank& seen) {
        return notices(situation, seen) && !spec_of(situation.rules, seen).is_boss() && !seen.leader &&
               is_reached(seen.position) &&
               is_reached(moved(seen.position, seen.facing, seen.speed * until_it_blows.count()));
    };
    const auto is_depot = [&](const Thing& thing) {
        return thing.kind == ThingKind::depot && is_reached(hull_centre(thing.spot));
    };
    return static_cast<int>(std::ranges::count_if(situation.opponents(), is_victim) +
                            std::ranges::count_if(state.things, is_depot));
}

bool blocks_route(const Blackboard& blackboard, const Thing& thing) {
    const Path& route = blackboard.steering.route;
    return thing.kind == ThingKind::mine &&
           std::ranges::any_of(std::span(route).first(std::min(route.size(), route_steps_watched)),
                               [&](Tile spot) { return hulls_overlap(spot, thing.spot); });
}

Target target_on(const Thing& thing) {
    return {.at = hull_centre(thing.spot),
            .least_distance = thing.kind == ThingKind::mine ? 2 : safe_distance};
}

}

std::optional<TankCommand> exploit_explosives(Blackboard& blackboard, const Situation& situation) {
    const State& state = situation.state;
    const int shells = shells_left(state).value_or(most_enemies);
    const bool is_rationed = !can_spare_shells(situation);
    if (shells == 0) return std::nullopt;
    const int wanted = is_rationed ? (enemies_left(state) + shells - 1) / shells : 1;
    std::vector<Target> promising;
    for (const Thing& thing : state.things) {
        if (!is_explosive(thing.kind) || thing.fuse) continue;
        const auto shot = shoot_at(situation, target_on(thing));
        if (!shot && !is_rationed) continue;
        const int victims = victims_of_chain(situation, thing);
        if (shot && (victims >= wanted || (!is_rationed && blocks_route(blackboard, thing)))) return shot;
        if (victims > 0) promising.push_back(target_on(thing));
    }
    if (promising.empty() || !is_rationed) return std::nullopt;
    return approach_any(blackboard, situation, promising);
}

}
