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
constexpr int too_near_cost = 10 * tile_cost;
constexpr int still_in_line_cost = 6 * tile_cost;
constexpr int most_whim_cost = 3 * tile_cost;

Ticks staggered(Ticks wait, const Tank& self) {
    constexpr int groups = 5;
    constexpr Ticks between_groups{4};
    return wait + static_cast<int>(self.id) % groups * between_groups;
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
    if (errand != pilot.errand &&
        (errand.purpose == Purpose::visit || (pilot.arrived() && age >= quickest_replan)))
        return true;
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
        return std::max(0, room_to_give - steps_between(spot, here)) * too_near_cost +
               (in_line ? still_in_line_cost : 0) +
               Random(derived(whim, reading_index(spot))).below(most_whim_cost);
    };
    commit_to(mind.pilot, situation, find_route(situation, {std::ref(stop_cost)}, Tanks::block));
    mind.pilot.committed_until +=
        Ticks{tiles(static_cast<int>(mind.pilot.route.size())) / situation.speed()} / 2;
}

bool is_blocked_by(const Tank& tank, const Tank& other) {
    return hulls_overlap(moved(tank.position, tank.facing, tile_length), other.position);
}

bool has_right_of_way(const Situation& situation) {
    return std::ranges::any_of(situation.state.tanks, [&](const Tank& other) {
        return situation.is_comrade(other) && other.id > situation.self.id &&
               is_blocked_by(situation.self, other);
    });
}

void get_unstuck(Mind& mind, const Situation& situation, const GoalMaker& make_goal) {
    Pilot& pilot = mind.pilot;
    if (pilot.arrived() || !running(pilot.stalled) ||
        pilot.stalled % staggered(detour_after, situation.self) != Ticks::zero())
        return;
    if (pilot.stalled >=
        staggered(has_right_of_way(situation) ? 2 * give_way_after : give_way_after, situation.self))
        return give_way(mind, situation, situation.self.facing);
    const Goal goal = make_goal();
    Path detour = find_route(situation, goal, Tanks::block);
    if (detour.size() > 1 &&
        goal.stop_cost(detour.back()) <= goal.stop_cost(pilot.route.back()) + worst_detour)
        commit_to(pilot, situation, std::move(detour));
}

void make_room(Mind& mind, const Situation& situation) {
    if (!mind.pilot.arrived() || situation.now() < mind.pilot.committed_until) return;
    for (const Tank& other : situation.state.tanks)
        if (situation.is_comrade(other) && situation.mind_of(other).pilot.stalled >= ask_for_room_after &&
            is_blocked_by(other, situation.self))
            return give_way(mind, situation, other.facing);
}

bool is_unsafe(const Situation& situation, Point hull) {
    return is_dangerous(situation, hull) || crosses_friendly_fire(situation, hull);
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

TankCommand travel(Mind& mind, const Situation& situation, Errand errand, const GoalMaker& make_goal) {
    Pilot& pilot = mind.pilot;
    drop_steps_taken(pilot.route, situation.self.tile());
    if (needs_plan(pilot, situation, errand)) {
        pilot.errand = errand;
        pilot.committed_until = Ticks::zero();
        set_route(pilot, situation, find_route(situation, make_goal()));
    }
    get_unstuck(mind, situation, make_goal);
    make_room(mind, situation);
    const TankCommand command = follow(pilot, situation);
    const bool waits_for_reload = command.heading && !command.drive && !situation.self.loaded();
    pilot.pushing = !pilot.arrived() && !command.fire && !waits_for_reload;
    return command;
}

TankCommand visit(Mind& mind, const Situation& situation, Tile place) {
    return travel(mind, situation, {Purpose::visit, place}, [place] {
        return Goal{[place](Tile spot) { return cost_of_falling_short(spot, place); }, {{place}}};
    });
}

void note_progress(Pilot& pilot, const Tank& self) {
    if (self.moving() || self.wind_up)
        pilot.stalled = Ticks::zero();
    else if (pilot.pushing)
        pilot.stalled += one_tick;
    else
        count_down(pilot.stalled);
    pilot.pushing = false;
}

}
