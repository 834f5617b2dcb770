#include "steering.hpp"

#include "aiming.hpp"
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
constexpr int most_jitter_cost = 3 * tile_cost;

Ticks staggered(Ticks wait, const Tank& self) {
    constexpr int groups = 5;
    constexpr Ticks between_groups{4};
    return wait + static_cast<int>(self.id) % groups * between_groups;
}

void set_route(SteeringState& steering, const Situation& situation, Path route) {
    steering.route = std::move(route);
    steering.planned_at = situation.now();
    steering.planned_revision = situation.state.field.revision;
}

void commit_to(SteeringState& steering, const Situation& situation, Path route) {
    set_route(steering, situation, std::move(route));
    steering.committed_until = situation.now() + staggered(commitment, situation.self);
}

void drop_steps_taken(Path& route, Tile here) {
    if (!route.empty() && route.front() != here) route.erase(route.begin(), std::ranges::find(route, here));
}

bool needs_plan(const SteeringState& steering, const Situation& situation, Goal goal) {
    const Ticks age = situation.now() - steering.planned_at;
    const bool urgent = goal.kind == GoalKind::dodge && steering.goal.kind != GoalKind::dodge;
    if (steering.route.empty() || urgent) return true;
    if (situation.now() < steering.committed_until) return false;
    if (goal.kind != steering.goal.kind) return true;
    if (goal != steering.goal &&
        (goal.kind == GoalKind::visit || (steering.arrived() && age >= quickest_replan)))
        return true;
    if (steering.arrived()) return age >= (goal.kind == GoalKind::dodge ? detour_after : rethink_when_parked);
    return age >= staggered(quickest_replan, situation.self) &&
           (goal != steering.goal || steering.planned_revision != situation.state.field.revision);
}

void give_way(Blackboard& blackboard, const Situation& situation, Direction line_to_clear) {
    const Tile here = situation.self.tile();
    const Seed jitter = blackboard.random.next();
    const auto stop_cost = [&](Tile spot) {
        const bool in_line =
            std::abs(across(hull_centre(spot) - hull_centre(here), line_to_clear)) < hull_size;
        return std::max(0, room_to_give - steps_between(spot, here)) * too_near_cost +
               (in_line ? still_in_line_cost : 0) +
               Random(hash_combine(jitter, reading_index(spot))).below(most_jitter_cost);
    };
    commit_to(blackboard.steering, situation, find_route(situation, {std::ref(stop_cost)}, Tanks::block));
    blackboard.steering.committed_until +=
        Ticks{tiles(static_cast<int>(blackboard.steering.route.size())) / situation.speed()} / 2;
}

bool is_blocked_by(const Tank& tank, const Tank& other) {
    return hulls_overlap(moved(tank.position, tank.facing, tile_length), other.position);
}

bool has_right_of_way(const Situation& situation) {
    return std::ranges::any_of(situation.state.tanks, [&](const Tank& other) {
        return situation.is_ally(other) && other.id > situation.self.id &&
               is_blocked_by(situation.self, other);
    });
}

void get_unstuck(Blackboard& blackboard, const Situation& situation, const PathTargetMaker& make_target) {
    SteeringState& steering = blackboard.steering;
    if (steering.arrived() || !running(steering.stalled) ||
        steering.stalled % staggered(detour_after, situation.self) != Ticks::zero())
        return;
    if (steering.stalled >=
        staggered(has_right_of_way(situation) ? 2 * give_way_after : give_way_after, situation.self))
        return give_way(blackboard, situation, situation.self.facing);
    const PathTarget target = make_target();
    Path detour = find_route(situation, target, Tanks::block);
    if (detour.size() > 1 &&
        target.stop_cost(detour.back()) <= target.stop_cost(steering.route.back()) + worst_detour)
        commit_to(steering, situation, std::move(detour));
}

void make_room(Blackboard& blackboard, const Situation& situation) {
    if (!blackboard.steering.arrived() || situation.now() < blackboard.steering.committed_until) return;
    for (const Tank& other : situation.state.tanks)
        if (situation.is_ally(other) &&
            situation.blackboard_of(other).steering.stalled >= ask_for_room_after &&
            is_blocked_by(other, situation.self))
            return give_way(blackboard, situation, other.facing);
}

bool is_unsafe(const Situation& situation, Point hull) {
    return is_dangerous(situation, hull) || crosses_friendly_fire(situation, hull);
}

TankCommand follow(const SteeringState& steering, const Situation& situation) {
    const Tank& self = situation.self;
    const Tile here = self.tile();
    const Length to_centre = along(hull_centre(here) - self.position, self.facing);
    if (steering.arrived()) return to_centre > situation.rules.roll_out ? drive(self.facing) : TankCommand{};
    const Direction onward = direction_to(here, steering.route[1]);
    if (!are_parallel(onward, self.facing) && to_centre > situation.speed() && self.moving())
        return drive(self.facing);
    if (situation.edge(here, onward).wall_hits > 0 && !situation.ploughs()) return breach(situation, onward);
    if (is_unsafe(situation, hull_centre(steering.route[1])) && !is_unsafe(situation, self.position))
        return {};
    return drive(onward);
}

}

TankCommand travel(Blackboard& blackboard, const Situation& situation, Goal goal,
                   const PathTargetMaker& make_target) {
    SteeringState& steering = blackboard.steering;
    drop_steps_taken(steering.route, situation.self.tile());
    if (needs_plan(steering, situation, goal)) {
        steering.goal = goal;
        steering.committed_until = Ticks::zero();
        set_route(steering, situation, find_route(situation, make_target()));
    }
    get_unstuck(blackboard, situation, make_target);
    make_room(blackboard, situation);
    const TankCommand command = follow(steering, situation);
    const bool waits_for_reload = command.heading && !command.drive && !situation.self.loaded();
    steering.pushing = !steering.arrived() && !command.fire && !waits_for_reload;
    return command;
}

TankCommand visit(Blackboard& blackboard, const Situation& situation, Tile place) {
    return travel(blackboard, situation, {GoalKind::visit, place}, [place] {
        return PathTarget{[place](Tile spot) { return cost_of_falling_short(spot, place); }, {{place}}};
    });
}

void note_progress(SteeringState& steering, const Tank& self) {
    if (self.moving() || self.wind_up || self.turning_to || self.is_busy())
        steering.stalled = Ticks::zero();
    else if (steering.pushing)
        steering.stalled += one_tick;
    else
        count_down(steering.stalled);
    steering.pushing = false;
}

}
