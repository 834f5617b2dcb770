#include "steering.hpp"

#include "gunnery.hpp"
#include "perception.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Ticks quickest_replan = ticks(750ms);
constexpr Ticks rethink_when_parked = ticks(1500ms);
constexpr Ticks detour_after = ticks(200ms);
constexpr Ticks ask_for_room_after = ticks(600ms);
constexpr Ticks give_way_after = 1s;
constexpr Ticks commitment = ticks(1500ms);
constexpr int worst_detour = 8 * tile_cost;
constexpr int room_to_give = 3;

Ticks staggered(Ticks wait, const Tank& self) {
    return wait + Ticks{index_of(self.id) % 5 * 4};
}

void set_route(Pilot& pilot, const Situation& situation, Path route) {
    pilot.route = std::move(route);
    pilot.planned_at = situation.now();
    pilot.planned_revision = situation.state.field.revision;
}

void commit_to(Pilot& pilot, const Situation& situation, Path route) {
    set_route(pilot, situation, std::move(route));
    pilot.committed_until = situation.now() + staggered(commitment, situation.self);
}

void drop_steps_taken(Path& route, Tile here) {
    if (!route.empty() && route.front() != here) route.erase(route.begin(), std::ranges::find(route, here));
}

bool needs_plan(const Pilot& pilot, const Situation& situation, Errand errand) {
    const Ticks age = situation.now() - pilot.planned_at;
    const bool urgent = errand.purpose == Purpose::dodge && pilot.errand.purpose != Purpose::dodge;
    if (pilot.route.empty() || urgent) return true;
    if (situation.now() < pilot.committed_until) return false;
    if (errand.purpose != pilot.errand.purpose) return true;
    if (errand != pilot.errand && (errand.purpose == Purpose::visit || pilot.arrived())) return true;
    if (pilot.arrived())
        return age >= (errand.purpose == Purpose::dodge ? detour_after : rethink_when_parked);
    return age >= staggered(quickest_replan, situation.self) &&
           (errand != pilot.errand || pilot.planned_revision != situation.state.field.revision);
}

void give_way(Mind& mind, const Situation& situation, Direction line_to_clear) {
    const Tile here = situation.self.tile();
    const Seed whim = mind.random.next();
    const auto stop_cost = [&](Tile spot) {
        const bool in_line =
            std::abs(across(hull_centre(spot) - hull_centre(here), line_to_clear)) < hull_size;
        return std::max(0, room_to_give - steps_between(spot, here)) * 10 * tile_cost +
               (in_line ? 6 * tile_cost : 0) +
               Random(derived(whim, reading_index(spot))).below(3 * tile_cost);
    };
    commit_to(mind.pilot, situation, find_route(situation, stop_cost, Tanks::block));
}

void get_unstuck(Mind& mind, const Situation& situation, const StopCost& stop_cost) {
    Pilot& pilot = mind.pilot;
    const Ticks patience = staggered(detour_after, situation.self);
    if (!running(pilot.stalled) || pilot.stalled % patience != Ticks::zero()) return;
    Path detour = find_route(situation, stop_cost, Tanks::block);
    const bool long_stuck = pilot.stalled >= staggered(give_way_after, situation.self);
    if (long_stuck)
        give_way(mind, situation, situation.self.facing);
    else if (detour.size() > 1 && stop_cost(detour.back()) <= stop_cost(pilot.route.back()) + worst_detour)
        commit_to(pilot, situation, std::move(detour));
}

void make_room(Mind& mind, const Situation& situation) {
    if (!mind.pilot.arrived() || situation.now() < mind.pilot.committed_until) return;
    for (const Tank& other : situation.state.tanks)
        if (situation.is_comrade(other) && situation.mind_of(other).pilot.stalled >= ask_for_room_after &&
            within_square(moved(other.position, other.facing, tile_length), situation.self.position,
                          hull_size))
            return give_way(mind, situation, other.facing);
}

bool is_unsafe(const Situation& situation, Point hull) {
    return under_fire(situation, hull) || crosses_friendly_fire(situation, hull);
}

TankCommand follow(const Pilot& pilot, const Situation& situation) {
    const Tank& self = situation.self;
    const Tile here = self.tile();
    const Length to_centre = along(hull_centre(here) - self.position, self.facing);
    if (pilot.arrived()) return to_centre > situation.rules.roll_out ? drive(self.facing) : TankCommand{};
    const Direction onward = direction_to(here, pilot.route[1]);
    if (!are_parallel(onward, self.facing) && to_centre > situation.speed() && self.moving())
        return drive(self.facing);
    if (situation.way(here, onward).wall_hits > 0) return breach(situation, onward);
    if (is_unsafe(situation, hull_centre(pilot.route[1])) && !is_unsafe(situation, self.position)) return {};
    return drive(onward);
}

}

TankCommand travel(Mind& mind, const Situation& situation, Errand errand, const StopCost& stop_cost) {
    Pilot& pilot = mind.pilot;
    drop_steps_taken(pilot.route, situation.self.tile());
    if (needs_plan(pilot, situation, errand)) {
        pilot.errand = errand;
        pilot.committed_until = Ticks::zero();
        set_route(pilot, situation, find_route(situation, stop_cost));
    }
    get_unstuck(mind, situation, stop_cost);
    make_room(mind, situation);
    return follow(pilot, situation);
}

TankCommand visit(Mind& mind, const Situation& situation, Tile goal) {
    return travel(mind, situation, {Purpose::visit, goal},
                  [goal](Tile spot) { return cost_of_falling_short(spot, goal); });
}

void note_progress(Pilot& pilot, const Tank& self, const TankCommand& command) {
    if (self.moving())
        pilot.stalled = Ticks::zero();
    else if (pilot.pushing)
        pilot.stalled += one_tick;
    else if (pilot.arrived())
        count_down(pilot.stalled);
    pilot.pushing = command.drive;
}

}
