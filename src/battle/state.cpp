#include "voxel_tanks/battle/state.hpp"

#include "voxel_tanks/core/sight.hpp"

namespace vt::battle {

std::span<const Tank> players_in(const State& state) {
    return {state.tanks.begin(), std::ranges::find(state.tanks, Side::enemies, &Tank::side)};
}

int enemy_count(const State& state) {
    return static_cast<int>(std::ranges::count(state.tanks, Side::enemies, &Tank::side));
}

int enemies_left(const State& state) {
    return static_cast<int>(std::ranges::count_if(
        state.tanks, [](const Tank& tank) { return tank.alive && tank.side() == Side::enemies; }));
}

bool is_won(Outcome outcome) {
    return outcome == Outcome::won || outcome == Outcome::won_with_last_life;
}

bool is_occupied(const State& state, Tile spot) {
    return std::ranges::any_of(state.tanks, [&](const Tank& tank) {
        return tank.alive && hulls_overlap(tank.position, hull_centre(spot));
    });
}

bool in_mud(const Field& field, Point position) {
    return touches(field.terrain, position, [](Terrain terrain) { return terrain == Terrain::mud; });
}

Speed top_speed(const State& state, const Rules& rules, const Tank& tank) {
    return tank.side() == Side::players ? rules.player_speed : state.enemy_speed;
}

}
