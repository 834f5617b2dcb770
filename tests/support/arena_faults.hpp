#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"

namespace vt::test {

class ArenaInspection {
public:
    explicit ArenaInspection(const battle::Map& map)
        : map_(map),
          state_(open_mission({.players = 2}, battle::campaign_rules(), map)),
          ground_(with_solid_things(state_, Terrain::solid)),
          drive_(battle::driving_distances(ground_, map.player_starts.front())),
          breach_(battle::breaching_distances(ground_, map.player_starts.front())) {}

    std::string_view fault() const {
        constexpr int least_room = 400;
        constexpr int farthest_partner = 6;
        if (drive_[map_.player_starts.back()] > farthest_partner) return "the players start apart";
        if (std::ranges::count_if(drive_, [](int steps) { return steps != unreachable; }) < least_room)
            return "the players are hemmed in";
        for (const battle::Tank& tank : state_.tanks)
            if (const auto found = fault_of_tank(tank); !found.empty()) return found;
        for (const battle::ThingSpawn& thing : map_.mission->things)
            if (const auto found = fault_of_thing(thing); !found.empty()) return found;
        return "none";
    }

private:
    bool faces_a_wall(const battle::Tank& tank, Direction facing) const {
        const Point ahead = moved(tank.position, facing, tank.size / 2 + tile_length);
        return std::ranges::any_of(battle::tiles_touched(ahead, battle::hull_size),
                                   [&](Tile tile) { return is_wall(terrain_at(ground_, tile)); });
    }

    bool has_long_line(const battle::Tank& tank) const {
        constexpr Length shortest_line = tiles(10);
        return std::ranges::any_of(directions, [&](Direction way) {
            const Point target = moved(tank.position, way, shortest_line);
            return on_field(tile_at(target)) && battle::has_line_of_fire(ground_, tank.position, target);
        });
    }

    bool has_drivable_route(const battle::Tank& tank) const {
        constexpr int shortest_route = 4;
        const Tile end = tank.posting.patrols_to.value_or(tank.home);
        return steps_between(tank.home, end) >= shortest_route &&
               (end.x == tank.home.x || end.y == tank.home.y) &&
               battle::driving_distances(ground_, tank.home)[end] == steps_between(tank.home, end);
    }

    bool large_hull_reaches_players(const battle::Tank& tank) const {
        TerrainGrid crushed = ground_;
        for (const Tile tile : all_tiles)
            if (crushed[tile] == Terrain::breakable) crushed[tile] = Terrain::open;
        const auto fits = [&](Tile spot) { return battle::hull_fits(crushed, spot, tank.size); };
        return distances_from(std::array{tank.home}, fits)[map_.player_starts.front()] != unreachable;
    }

    std::string_view fault_of_tank(const battle::Tank& tank) const {
        using battle::TankKind;
        const bool is_on_rails = tank.kind == TankKind::train || tank.kind == TankKind::wagon;
        if (faces_a_wall(tank, tank.facing) ||
            (!is_on_rails && faces_a_wall(tank, opening_facing(tank.kind, tank.home))))
            return "a tank faces a wall";
        if (tank.kind == TankKind::player) return {};
        for (const Tile start : map_.player_starts) {
            if (within(tank.position, battle::hull_centre(start), tiles(12)))
                return "an enemy starts too near";
            if (battle::has_line_of_fire(map_.terrain, tank.position, battle::hull_centre(start)))
                return "an enemy starts with a line of fire";
        }
        if (tank.kind != TankKind::citadel && drive_[tank.tile()] == unreachable)
            return "an enemy is sealed in";
        if (tank.kind == TankKind::juggernaut && !large_hull_reaches_players(tank))
            return "the juggernaut has no room";
        return fault_of_role(tank);
    }

    std::string_view fault_of_role(const battle::Tank& tank) const {
        const battle::TankSpec& spec = spec_of(battle::campaign_rules(), tank.kind);
        if (spec.is_boss() || tank.kind == battle::TankKind::wagon) return {};
        if (spec.behaviour == battle::Behaviour::patrol && !has_drivable_route(tank))
            return "a patrol has no route";
        if (spec.behaviour == battle::Behaviour::defensive && !has_long_line(tank))
            return "a sniper has no line";
        return {};
    }

    bool can_breach_to(Tile thing) const {
        return std::ranges::any_of(directions, [&](Direction side) {
            return breach_.value_or(moved(thing, side, 2), unreachable) != unreachable;
        });
    }

    bool can_be_blasted(Tile thing) const {
        return std::ranges::any_of(all_tiles, [&](Tile spot) {
            return drive_[spot] != unreachable &&
                   battle::blast_reaches_hull(map_.terrain, battle::hull_centre(spot),
                                              battle::campaign_rules().missions.salvo_radius,
                                              battle::hull_centre(thing));
        });
    }

    bool is_walled_in(Tile thing) const {
        return std::ranges::none_of(directions, [&](Direction side) {
            return drive_.value_or(moved(thing, side, 2), unreachable) != unreachable;
        });
    }

    std::string_view fault_of_thing(const battle::ThingSpawn& thing) const {
        using battle::ThingKind;
        constexpr int shortest_escape = 45;
        constexpr int farthest_base = 10;
        if (!is_solid(thing.kind) && drive_[thing.spot] == unreachable)
            return "a pick-up or exit cannot be reached";
        if (thing.kind == ThingKind::exit && drive_[thing.spot] < shortest_escape)
            return "the exit is too near";
        if (thing.kind == ThingKind::depot && !can_breach_to(thing.spot)) return "a depot cannot be reached";
        if (thing.kind == ThingKind::generator && !(is_walled_in(thing.spot) && can_be_blasted(thing.spot)))
            return "a generator is bare or out of reach";
        if (thing.kind == ThingKind::base &&
            (!is_walled_in(thing.spot) ||
             steps_between(thing.spot, map_.player_starts.front()) > farthest_base))
            return "the base is bare or far away";
        return {};
    }

    battle::Map map_;
    battle::State state_;
    TerrainGrid ground_;
    DistanceField drive_;
    DistanceField breach_;
};

inline long brick_percent_of(const battle::Map& map) {
    return 100 * std::ranges::count(map.terrain, Terrain::breakable) / std::ssize(all_tiles);
}

inline std::string_view arena_fault_of(const battle::Map& map) {
    if (map.player_starts.size() != 2 || !map.mission) return "it is no mission for two";
    if (find_misplacement(map) || find_gap(map)) return "it fails the mission checks";
    return ArenaInspection(map).fault();
}

}
