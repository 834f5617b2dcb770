#include <utility>

#include "damage.hpp"
#include "shell_lanes.hpp"
#include "systems.hpp"
#include "upgrades/hooks.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

constexpr Length longest_substep = shell_size / 3;

class ShellFlight {
public:
    ShellFlight(State& state, const Rules& rules, Events& events)
        : state_(state), rules_(rules), events_(events), upgrades_(state, rules, events) {}

    void begin_tick() {
        for (Shell& shell : state_.shells)
            upgrades_.trigger_all(&UpgradeHooks::in_flight, shell, shell.position);
    }

    void substep(Length distance) {
        for (Shell& shell : state_.shells)
            if (!shell.spent) fly(shell, distance);
        for (Shell& shell : state_.shells)
            if (can_collide(shell)) meet_shells(shell);
        for (Shell& shell : state_.shells)
            if (can_collide(shell)) meet_tanks(shell);
        for (Shell& shell : state_.shells)
            if (can_collide(shell)) meet_things(shell);
        upgrades_.add_launched_shells();
    }

private:
    static bool can_collide(const Shell& shell) { return !shell.spent && !shell.is_airborne(); }

    Side side_of(const Shell& shell) const { return state_.tank(shell.owner).side(); }

    void spend(Shell& shell, Surface by) {
        shell.spent = true;
        events_.emplace_back(ShellStopped{shell.owner, shell.position, shell.direction, by});
    }

    void burst(Shell& shell) {
        shell.spent = true;
        const int radius = std::exchange(shell.blast_radius, 0);
        if (radius == 0) return;
        const auto earlier_events = std::ssize(events_);
        detonate(state_, rules_, {shell.position, radius, shell.owner, Cause::shell}, events_);
        const auto kill =
            std::find_if(events_.begin() + earlier_events, events_.end(),
                         [](const Event& event) { return std::holds_alternative<TankDestroyed>(event); });
        if (kill != events_.end()) leave_wreck(shell, std::get<TankDestroyed>(*kill).at);
    }

    void leave_wreck(Shell& shell, Point at) {
        shell.has_hit = true;
        upgrades_.trigger_all(&UpgradeHooks::on_wreck, shell, at);
    }

    void land(Shell& shell, Point at) {
        upgrades_.trigger_all(&UpgradeHooks::on_impact, shell, at);
        if (!shell.has_hit) upgrades_.trigger_all(&UpgradeHooks::on_miss, shell, at);
    }

    void burst_and_land(Shell& shell) {
        burst(shell);
        land(shell, shell.position);
    }

    std::optional<Surface> wall_among(const ShellRow& row) const {
        if (!on_field(row.front())) return Surface::edge;
        if (holds_terrain(state_.field.terrain, row, Terrain::breakable)) return Surface::breakable_wall;
        if (holds_terrain(state_.field.terrain, row, Terrain::solid)) return Surface::solid_wall;
        return std::nullopt;
    }

    void chip(const ShellRow& row) {
        for (const Tile tile : row) damage_wall(state_.field, rules_, tile, 1, events_);
    }

    void meet_row(Shell& shell) {
        const ShellRow row = row_ahead_of(shell);
        if (holds_terrain(state_.field.terrain, row, Terrain::breakable))
            upgrades_.trigger_all(&UpgradeHooks::on_brick, shell, shell.position);
        if (shell.blast_radius == 0) chip(row);
        const std::optional<Surface> wall = wall_among(row);
        if (!wall) return;
        spend(shell, *wall);
        if (!upgrades_.trigger_first(&UpgradeHooks::passes_wall, shell, shell.position))
            return burst_and_land(shell);
        if (shell.blast_radius > 0) chip(row);
    }

    void fly(Shell& shell, Length distance) {
        if (shell.range && shell.travelled() >= *shell.range) {
            spend(shell, Surface::air);
            return burst_and_land(shell);
        }
        const Point next = moved(shell.position, shell.direction, distance);
        const Length to_row =
            distance_to_grid_line(moved(shell.position, shell.direction, shell_size / 2), shell.direction);
        if (to_row < distance) {
            shell.position = moved(shell.position, shell.direction, to_row);
            if (!shell.is_airborne()) meet_row(shell);
        }
        if (!shell.spent) shell.position = next;
    }

    void meet_shells(Shell& shell) {
        for (Shell& other : state_.shells) {
            const Point offset = other.position - shell.position;
            if (!can_collide(other) || other.direction != opposite(shell.direction) ||
                side_of(other) == side_of(shell) || across(offset, shell.direction) != 0 ||
                std::abs(along(offset, shell.direction)) > shell_size)
                continue;
            for (Shell* cancelled : {&shell, &other}) {
                spend(*cancelled, Surface::shell);
                ++state_.tank(cancelled->owner).shots_cancelled;
                cancelled->blast_radius = 0;
                land(*cancelled, cancelled->position);
            }
            return;
        }
    }

    bool meets_coupling(const Shell& shell, const Tank& tank) const {
        if (tank.gun_side == Direction::up || side_of(shell) != Side::players) return false;
        const std::optional<Point> coupling = weak_coupling(rules_, tank);
        return coupling && within_square(*coupling, shell.position, hit_distance);
    }

    bool plate_stops(const Tank& tank, Shell& shell) {
        if (!deflects(rules_, tank, shell.direction) || meets_coupling(shell, tank)) return false;
        return tank.leader || spec_of(rules_, tank).is_boss() ||
               !upgrades_.trigger_first(&UpgradeHooks::passes_plate, shell, shell.position);
    }

    std::optional<Surface> protection_of(Tank& tank, Shell& shell) {
        if (tank.side() == side_of(shell)) return Surface::armour;
        if (running(tank.shield)) return Surface::shield;
        if (absorbs_shell(state_, rules_, tank, shell, events_) || plate_stops(tank, shell))
            return Surface::plate;
        return std::nullopt;
    }

    void meet_tanks(Shell& shell) {
        const auto struck = std::ranges::find_if(state_.tanks, [&](const Tank& tank) {
            return tank.alive && tank.id != shell.owner &&
                   (hull_covers(tank, shell.position, shell_size) || meets_coupling(shell, tank));
        });
        if (struck == state_.tanks.end()) return;
        if (const auto protection = protection_of(*struck, shell)) {
            spend(shell, *protection);
            return burst_and_land(shell);
        }
        shell.has_hit = true;
        hit_tank(state_, rules_, *struck, {shell.owner}, events_);
        burst(shell);
        if (struck->alive) return land(shell, shell.position);
        leave_wreck(shell, struck->position);
        if (!upgrades_.trigger_first(&UpgradeHooks::passes_kill, shell, struck->position))
            land(shell, struck->position);
    }

    void meet_things(Shell& shell) {
        for (Thing& thing : state_.things) {
            const bool is_target =
                is_solid(thing.kind) || (thing.kind == ThingKind::mine && side_of(shell) == Side::players);
            if (!is_target || thing.destroyed ||
                !within_square(hull_centre(thing.spot), shell.position, hit_distance))
                continue;
            spend(shell, Surface::armour);
            hit_thing(state_, rules_, thing, {shell.owner}, Force::light, events_);
            return burst_and_land(shell);
        }
    }

    State& state_;
    const Rules& rules_;
    Events& events_;
    ShellUpgrades upgrades_;
};

}

void move_shells(State& state, const Rules& rules, Events& events) {
    ShellFlight flight(state, rules, events);
    flight.begin_tick();
    for (Length left = rules.shell_speed; left > 0; left -= longest_substep)
        flight.substep(std::min(left, longest_substep));
    for (Shell& shell : state.shells) shell.age += one_tick;
}

void remove_spent_shells(State& state) {
    std::erase_if(state.shells, [](const Shell& shell) { return shell.spent; });
}

}
