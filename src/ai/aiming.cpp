#include "aiming.hpp"

#include "perception.hpp"
#include "upgrades/upgrade_play.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Ticks avoids_traded_lane_for = 4s;
constexpr Ticks worst_mistiming = ticks(600ms);
constexpr Length sure_hit = hit_distance - tile_length / 8;
constexpr Length sure_hit_when_leading = hit_distance / 2;
constexpr int farthest_shot_through_wall = 12;

Point position_after(const Situation& situation, const Tank& tank, Ticks time) {
    const Length room = tiles(situation.edge(tank.tile(), tank.facing).driving_range);
    return moved(tank.position, tank.facing, std::min(room, tank.speed * std::max(0, time.count())));
}

Ticks wind_up_against(const Situation& situation, const Tank& target) {
    if (situation.self.side() == Side::players) return Ticks::zero();
    const Rules& rules = situation.rules;
    return wind_up_time(rules, situation.self.position,
                        position_after(situation, target, situation.skill.reaction + rules.wind_up));
}

Ticks mistiming(const Situation& situation) {
    Random random(hash_combine(situation.seed, situation.self.shots_fired));
    if (!random.chance(situation.skill.mistime_percent)) return Ticks::zero();
    return random.chance(50) ? worst_mistiming : -worst_mistiming;
}

Point aim_point(const AimState& aiming, const Situation& situation, const Tank& target, Direction direction) {
    if (!situation.skill.leads || !target.moving() || are_parallel(target.facing, direction))
        return target.position;
    const Ticks until_fired =
        situation.skill.reaction + std::max(Ticks::zero(), situation.skill.aiming - aiming.aimed);
    const Ticks flight{(along(target.position - situation.self.position, direction) - hull_size) /
                       situation.rules.shell_speed};
    return position_after(situation, target,
                          until_fired + wind_up_against(situation, target) + flight + mistiming(situation));
}

bool endangers_ally(const Situation& situation, Direction direction, Length distance) {
    const Point muzzle = on_nearest_lane(situation.self.position, direction);
    return std::ranges::any_of(situation.state.tanks, [&](const Tank& other) {
        const Length ahead = along(other.position - muzzle, direction);
        const Length aside = std::abs(across(other.position - muzzle, direction));
        const bool may_cut_in = other.moving() && !are_parallel(other.facing, direction);
        return situation.is_ally(other) && ahead > 0 && ahead < distance &&
               aside < (may_cut_in ? hull_size : hit_distance);
    });
}

bool has_shot(const AimState& aiming, const Situation& situation, const Tank& target, Direction direction) {
    const Tank& self = situation.self;
    const Length distance = along(target.position - self.position, direction);
    if (distance < hull_size - shell_size || distance > tiles(situation.skill.range)) return false;
    if (situation.skill.knows_tricks &&
        (deflects(situation.rules, target, direction) || is_echo(situation.rules, target)))
        return false;
    const Point aim = aim_point(aiming, situation, target, direction);
    const Length tolerance = aim == target.position ? sure_hit : sure_hit_when_leading;
    if (std::abs(across(aim - on_nearest_lane(self.position, direction), direction)) > tolerance)
        return false;
    const auto hits = hits_to_open_line(situation, self.tile(), direction, distance);
    const bool worth_it =
        hits == 0 || (hits && !target.moving() && distance <= tiles(farthest_shot_through_wall));
    return worth_it && !avoids(aiming, situation, direction) &&
           !endangers_ally(situation, direction, distance);
}

std::optional<Direction> best_aim(const AimState& aiming, const Situation& situation) {
    std::optional<Direction> aim;
    for (const Tank& target : situation.opponents()) {
        if (running(target.shield) || !notices(situation, target)) continue;
        for (const Direction direction : directions)
            if (aim != situation.self.facing && has_shot(aiming, situation, target, direction))
                aim = direction;
    }
    return aim;
}

void note_traded_shells(AimState& aiming, const Situation& situation) {
    if (std::exchange(aiming.cancels_seen, situation.self.shots_cancelled) != situation.self.shots_cancelled)
        aiming.traded_until = situation.now() + avoids_traded_lane_for;
    if (situation.self.reload == situation.rules.reload) aiming.traded_direction = situation.self.facing;
}

}

std::optional<int> hits_to_open_line(const Situation& situation, Tile from, Direction direction,
                                     Length distance) {
    const NavEdge& edge = situation.edge(from, direction);
    const int rows = whole_tiles(distance - hull_size + tile_length / 2) + 1;
    if (edge.open_range >= rows) return 0;
    if (!situation.skill.breaches || edge.breaching_range < rows) return std::nullopt;
    const int hits =
        edge.wall_hits_to_edge - situation.edge(moved(from, direction, rows), direction).wall_hits_to_edge;
    return hits <= situation.rules.wall_hits ? std::optional{hits} : std::nullopt;
}

bool avoids(const AimState& aiming, const Situation& situation, Direction direction) {
    return situation.now() < aiming.traded_until && direction == aiming.traded_direction;
}

std::optional<TankCommand> take_shot(AimState& aiming, const Situation& situation) {
    note_traded_shells(aiming, situation);
    const bool may_fire = situation.self.loaded() && situation.spec().has_gun && can_spare_shells(situation);
    auto aim = may_fire ? best_aim(aiming, situation) : std::nullopt;
    if (may_fire && !aim) aim = best_upgraded_aim(aiming, situation);
    aiming.aimed = aim == situation.self.facing ? aiming.aimed + one_tick : Ticks::zero();
    if (!aim) return std::nullopt;
    return aiming.aimed >= situation.skill.aiming ? shoot(*aim) : face(*aim);
}

TankCommand breach(const Situation& situation, Direction direction) {
    const NavEdge& edge = situation.edge(situation.self.tile(), direction);
    const bool flies_on = edge.wall_hits == 1 && situation.self.explosive_shells == 0;
    const int beyond =
        flies_on ? situation.edge(moved(situation.self.tile(), direction), direction).open_range : 0;
    const Length reach = hull_size + tiles(flies_on ? beyond + 1 : 0);
    return situation.self.loaded() && !endangers_ally(situation, direction, reach) ? shoot(direction)
                                                                                   : face(direction);
}

}
