#include "systems.hpp"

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
    }

private:
    Side side_of(const Shell& shell) const { return state_.tank(shell.owner).side(); }

    void spend(Shell& shell, Surface by) {
        shell.spent = true;
        events_.emplace_back(ShellStopped{shell.owner, shell.position, shell.direction, by});
    }

    void burst(Shell& shell) {
        shell.spent = true;
        if (shell.blast_radius > 0) detonate(state_, rules_, shell, events_);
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

    void meet_tanks(Shell& shell) {
        const auto struck = std::ranges::find_if(state_.tanks, [&](const Tank& tank) {
            return tank.alive && tank.id != shell.owner &&
                   within_square(tank.position, shell.position, hit_distance);
        });
        if (struck == state_.tanks.end()) return;
        if (struck->side() == side_of(shell))
            spend(shell, Surface::armour);
        else if (running(struck->shield))
            spend(shell, Surface::shield);
        else
            destroy_tank(state_, rules_, *struck, shell.owner, events_);
        burst(shell);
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
