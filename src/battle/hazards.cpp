#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

constexpr Length lane_change = tile_length / 2;

bool has_mud_within(const Field& field, Point centre, Length distance) {
    return std::ranges::any_of(tiles_touched(centre, hull_size + 2 * distance),
                               [&](Tile tile) { return terrain_at(field.terrain, tile) == Terrain::mud; });
}

}

Ticks warning_time(const State& state, const Rules& rules, Length to_drive_clear) {
    const Length distance = to_drive_clear + lane_change;
    Speed slowest = rules.player_speed;
    for (const Tank& player : players_in(state)) {
        if (!player.alive) continue;
        const int slowdown = has_mud_within(state.field, player.position, distance) ? rules.mud_slowdown : 1;
        slowest = std::min(slowest, top_speed(state, rules, player) / slowdown);
    }
    return rules.missions.reaction_time + rules.turn_on_the_spot + Ticks{distance / std::max(1, slowest) + 1};
}

Ticks fuse_time(const State& state, const Rules& rules, Tile spot) {
    const Length reach = tiles(rules.missions.explosive_radius) + hull_size / 2;
    const Length driven_meanwhile = rules.player_speed * rules.missions.shortest_fuse.count();
    const bool endangers_player = std::ranges::any_of(players_in(state), [&](const Tank& player) {
        return player.alive && within_square(player.position, hull_centre(spot), reach + driven_meanwhile);
    });
    return endangers_player ? warning_time(state, rules, reach) : rules.missions.shortest_fuse;
}

bool deflects(const Rules& rules, const Tank& tank, Direction shell) {
    const bool is_head_on = shell == opposite(tank.facing);
    const Activity activity = tank.ability.activity;
    switch (spec_of(rules, tank).armour) {
        case Armour::front: return is_head_on;
        case Armour::front_in_charge:
            return is_head_on && (activity == Activity::preparing || activity == Activity::charging);
        case Armour::all_but_stunned_rear: return shell != tank.facing || activity != Activity::stunned;
        case Armour::complete: return true;
        case Armour::none: break;
    }
    return false;
}

bool is_announced(const Rules& rules, const Tank& tank) {
    return tank.is_waiting() && tank.side() == Side::enemies &&
           tank.respawn <= rules.missions.arrival_warning;
}

}
