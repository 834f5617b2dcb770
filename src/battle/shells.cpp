#include "damage.hpp"
#include "systems.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

constexpr Length longest_substep = shell_size / 3;

class ShellFlight {
public:
    ShellFlight(State& state, const Rules& rules, Events& events)
        : state_(state), rules_(rules), events_(events) {}

    void substep(Length distance) {
        for (Shell& shell : state_.shells)
            if (!shell.spent) fly_into_walls(shell, distance);
        for (Shell& shell : state_.shells)
            if (!shell.spent) meet_shells(shell);
        for (Shell& shell : state_.shells)
            if (!shell.spent) meet_tanks(shell);
        if (state_.things.empty()) return;
        for (Shell& shell : state_.shells)
            if (!shell.spent) meet_things(shell);
    }

private:
    Side side_of(const Shell& shell) const { return state_.tank(shell.owner).side(); }

    void spend(Shell& shell, Surface by) {
        shell.spent = true;
        events_.emplace_back(ShellStopped{shell.owner, shell.position, shell.direction, by});
    }

    void burst(Shell& shell) {
        shell.spent = true;
        if (shell.blast_radius > 0)
            detonate(state_, rules_, {shell.position, shell.blast_radius, shell.owner, Cause::shell},
                     events_);
    }

    std::optional<Surface> wall_among(const std::array<Tile, 2>& row) const {
        if (!on_field(row.front())) return Surface::edge;
        const auto holds = [&](Terrain terrain) {
            return std::ranges::any_of(row, [&](Tile tile) { return state_.field.terrain[tile] == terrain; });
        };
        if (holds(Terrain::breakable)) return Surface::breakable_wall;
        if (holds(Terrain::solid)) return Surface::solid_wall;
        return std::nullopt;
    }

    void fly_into_walls(Shell& shell, Length distance) {
        const Point nose = moved(shell.position, shell.direction, shell_size / 2);
        const Length to_row = distance_to_grid_line(nose, shell.direction);
        if (to_row < distance) {
            const auto row =
                tiles_beside(moved(nose, shell.direction, to_row + tile_length / 2), shell.direction);
            if (shell.blast_radius == 0)
                for (const Tile tile : row) damage_wall(state_.field, rules_, tile, 1, events_);
            if (const auto wall = wall_among(row)) {
                shell.position = moved(shell.position, shell.direction, to_row);
                spend(shell, *wall);
                burst(shell);
                return;
            }
        }
        shell.position = moved(shell.position, shell.direction, distance);
    }

    void meet_shells(Shell& shell) {
        for (Shell& other : state_.shells) {
            const Point offset = other.position - shell.position;
            if (other.spent || other.direction != opposite(shell.direction) ||
                side_of(other) == side_of(shell) || across(offset, shell.direction) != 0 ||
                std::abs(along(offset, shell.direction)) > shell_size)
                continue;
            for (Shell* cancelled : {&shell, &other}) {
                spend(*cancelled, Surface::shell);
                ++state_.tank(cancelled->owner).shots_cancelled;
            }
            return;
        }
    }

    bool meets_coupling(const Shell& shell, const Tank& tank) const {
        if (tank.gun_side == Direction::up || side_of(shell) != Side::players) return false;
        const std::optional<Point> coupling = weak_coupling(rules_, tank);
        return coupling && within_square(*coupling, shell.position, hit_distance);
    }

    std::optional<Surface> protection_of(const Tank& tank, const Shell& shell) const {
        if (tank.side() == side_of(shell)) return Surface::armour;
        if (running(tank.shield)) return Surface::shield;
        if (deflects(rules_, tank, shell.direction) && !meets_coupling(shell, tank)) return Surface::plate;
        return std::nullopt;
    }

    void meet_tanks(Shell& shell) {
        const auto struck = std::ranges::find_if(state_.tanks, [&](const Tank& tank) {
            return tank.alive && tank.id != shell.owner &&
                   (hull_covers(tank, shell.position, shell_size) || meets_coupling(shell, tank));
        });
        if (struck == state_.tanks.end()) return;
        if (const auto protection = protection_of(*struck, shell))
            spend(shell, *protection);
        else
            hit_tank(state_, rules_, *struck, {shell.owner}, events_);
        burst(shell);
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
            return burst(shell);
        }
    }

    State& state_;
    const Rules& rules_;
    Events& events_;
};

}

void fly_shells(State& state, const Rules& rules, Events& events) {
    ShellFlight flight(state, rules, events);
    for (Length left = rules.shell_speed; left > 0; left -= longest_substep)
        flight.substep(std::min(left, longest_substep));
    std::erase_if(state.shells, [](const Shell& shell) { return shell.spent; });
    for (Shell& shell : state.shells) shell.age += one_tick;
}

}
