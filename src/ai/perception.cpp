#include "perception.hpp"

#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/core/sight.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Length felt_from_behind = tiles(5);
constexpr Ticks crate_forgotten_after = 20s;

bool would_dodge(const Situation& situation, const FireLine& line) {
    return Random(hash_combine(situation.seed, situation.self.id, line.owner, line.shot_number))
        .chance(situation.skill.dodge_percent);
}

bool is_hostile(const Situation& situation, TankId tank) {
    return situation.state.tank(tank).side() != situation.self.side();
}

bool is_first_in_line_for(const Situation& situation, Tile crate) {
    const int mine = steps_between(situation.self.tile(), crate);
    return std::ranges::none_of(situation.state.tanks, [&](const Tank& other) {
        return situation.is_ally(other) && other.kind == situation.self.kind &&
               std::pair{steps_between(other.tile(), crate), other.id} < std::pair{mine, situation.self.id};
    });
}

}

bool notices(const Situation& situation, const Tank& seen) {
    const bool leaves_tracks = situation.skill.knows_tricks && seen.moving();
    return situation.state.tank(seen.id).alive &&
           (!situation.state.terms || leaves_tracks || is_visible(situation.state, situation.rules, seen));
}

bool can_spare_shells(const Situation& situation) {
    if (situation.self.side() == Side::enemies)
        return situation.spec().has_gun || situation.spec().ability == Ability::charge;
    const std::optional<int> left = shells_left(situation.state);
    return !left || (left > 0 && (!situation.skill.knows_tricks || left >= enemies_left(situation.state)));
}

const Tank* nearest_opponent(const Situation& situation) {
    const Tank* nearest = nullptr;
    const auto distance = [&](const Tank& tank) { return steps_between(situation.self.tile(), tank.tile()); };
    for (const Tank& seen : situation.opponents())
        if (notices(situation, seen) && (nearest == nullptr || distance(seen) < distance(*nearest)))
            nearest = &seen;
    return nearest;
}

bool sees(const Situation& situation, const Tank& opponent) {
    const Tank& self = situation.self;
    const Tactics& tactics = situation.rules.tactics;
    const bool in_front = along(opponent.position - self.position, self.facing) > -hull_size;
    const bool dead_ahead = std::abs(across(opponent.position - self.position, self.facing)) < hull_size;
    const Length range =
        in_front ? tiles(dead_ahead ? tactics.firing_range : tactics.sight_range) : felt_from_behind;
    return within(self.position, opponent.position, range) &&
           is_clear_between(situation.state.field.terrain, self.position, opponent.position, is_wall);
}

std::optional<Tile> heard_shot(const Situation& situation) {
    for (const Tank& seen : situation.opponents())
        if (seen.reload == situation.rules.reload &&
            within(seen.position, situation.self.position, tiles(situation.rules.tactics.hearing_range)))
            return seen.tile();
    for (const Shell& shell : situation.state.shells)
        if (is_hostile(situation, shell.owner) && shell.age >= situation.skill.reaction &&
            within(shell.position, situation.self.position, felt_from_behind))
            return nearest_spot(shell.origin);
    return std::nullopt;
}

std::optional<Tile> crate_worth_a_race(const SteeringState& steering, const Situation& situation) {
    if (situation.self.explosive_shells > 0) return std::nullopt;
    for (const Crate& crate : situation.state.crates)
        if (steering.goal == Goal{GoalKind::visit, crate.spot} && !steering.arrived()) return crate.spot;
    for (const Crate& crate : situation.state.crates)
        if (crate.age >= situation.skill.reaction && crate.age < crate_forgotten_after &&
            steps_between(situation.self.tile(), crate.spot) <= situation.skill.crate_detour &&
            is_first_in_line_for(situation, crate.spot))
            return crate.spot;
    return std::nullopt;
}

bool under_fire(const Situation& situation, Point hull) {
    return std::ranges::any_of(situation.sensors.fire_lines(), [&](const FireLine& line) {
        return line.covers(hull) && is_hostile(situation, line.owner) &&
               line.visible_for >= situation.skill.reaction && would_dodge(situation, line);
    });
}

bool is_in_hazard(const Situation& situation, Point hull) {
    const auto is_known = [&](const DangerZone& zone) {
        return zone.covers(hull) && zone.visible_for >= situation.skill.reaction;
    };
    return (situation.skill.avoids_mines && std::ranges::any_of(situation.sensors.mines(), is_known)) ||
           (situation.skill.knows_tricks && std::ranges::any_of(situation.sensors.warnings(), is_known));
}

bool is_dangerous(const Situation& situation, Point hull) {
    const auto has_in_sights = [&](const Tank& seen) {
        if (!seen.loaded() || !spec_of(situation.rules, seen).has_gun || seen.gun_side != Direction::up)
            return false;
        const FireLine line = situation.sensors.aim_of(seen);
        return line.covers(hull) && would_dodge(situation, line);
    };
    return under_fire(situation, hull) || is_in_hazard(situation, hull) ||
           (!situation.self.loaded() && std::ranges::any_of(situation.opponents(), has_in_sights));
}

bool crosses_friendly_fire(const Situation& situation, Point hull) {
    return std::ranges::any_of(situation.sensors.fire_lines(), [&](const FireLine& line) {
        return line.covers(hull) && line.owner != situation.self.id && !is_hostile(situation, line.owner);
    });
}

}
