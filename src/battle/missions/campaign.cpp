#include "voxel_tanks/battle/missions/campaign.hpp"

#include <map>

#include "mission_files.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"

namespace vt::battle {
namespace {

Tile start_beside(const Map& map, Tile first) {
    const DistanceField drive = breaching_distances(map.terrain, first);
    const auto drawbacks = [&](Tile spot) {
        const bool is_free =
            hull_fits(map.terrain, spot) && !hulls_overlap(spot, first) && !has_piece_at(map, spot);
        return std::pair{!is_free, drive[spot]};
    };
    const Tile nearest = std::ranges::min(all_tiles, {}, drawbacks);
    if (drawbacks(nearest).first) throw BadInput("this mission has no room for a second player");
    return nearest;
}

Tank& add_mission_tank(State& state, const Rules& rules, TankKind kind, Tile start, Direction facing) {
    const TankSpec& spec = spec_of(rules, kind);
    return state.tanks.emplace_back(Tank{.id = static_cast<TankId>(state.tanks.size()),
                                         .kind = kind,
                                         .home = start,
                                         .position = hull_centre(start),
                                         .facing = facing,
                                         .size = tiles(spec.size),
                                         .gun_side = spec.gun_side,
                                         .ability = {.cooldown = spec.cooldown}});
}

void put_on_rails(State& state, TankId locomotive) {
    const Railway railway(state.tank(locomotive).home);
    Length distance = state.tank(locomotive).ability.distance =
        railway.distance_of(state.tank(locomotive).home);
    for (Tank& car : std::span(state.tanks).subspan(index_of(locomotive))) {
        car.position = railway.point_at(distance);
        car.facing = railway.heading_at(distance);
        distance -= wagon_spacing;
    }
}

void add_enemy(State& state, const Rules& rules, const EnemySpawn& spawn) {
    const TankSpec& spec = spec_of(rules, spawn.kind);
    const Direction facing =
        direction_to(spawn.spot, spawn.posting.patrols_to.value_or(state.tank(first_player).home));
    const auto leader = static_cast<TankId>(state.tanks.size());
    const Ticks arrival =
        spec.ability == Ability::mimic ? rules.missions.echo_delay : Ticks{spawn.arrival_seconds * 1s};
    for (int place = 0; place <= spec.followers; ++place) {
        Tank& tank =
            add_mission_tank(state, rules, place == 0 ? spawn.kind : spec.follower, spawn.spot, facing);
        if (place > 0) tank.leader = leader;
        tank.posting = spawn.posting;
        tank.posting.holds_position |= spec.ability == Ability::salvo;
        tank.alive = !running(arrival);
        if (!tank.alive) tank.respawn = std::max(arrival, rules.missions.arrival_warning + one_tick);
    }
    if (spec.ability == Ability::circle_field) put_on_rails(state, leader);
}

void add_thing(State& state, const ThingSpawn& spawn) {
    constexpr Ticks long_landed = 1s;
    if (is_pick_up(spawn.kind) && spawn.arrival_seconds == 0)
        state.crates.push_back({spawn.spot, long_landed, spawn.kind});
    else
        state.things.push_back(
            {.kind = spawn.kind, .spot = spawn.spot, .ready_in = spawn.arrival_seconds * 1s});
}

}

const Map& campaign_map(MissionNumber mission, Edition edition) {
    static const auto maps = [] {
        std::map<MissionNumber, std::map<Edition, Map>> parsed;
        for (const MissionFile& file : mission_files())
            parsed[file.number].emplace(file.last_edition, parse_map(file.text));
        return parsed;
    }();
    return maps.at(mission).lower_bound(std::min(edition, current_campaign_edition))->second;
}

MissionSetup setup_for(MissionNumber mission, Seed seed, int players) {
    return {seed, campaign_map(mission).mission->difficulty, players, mission};
}

MissionSetup setup_for(const Map& own_map, Seed seed, int players) {
    require_playable_mission(own_map);
    return {seed, own_map.mission->difficulty, players, own_mission, own_map};
}

Map map_of_mission(const MissionSetup& setup, Edition edition) {
    if (setup.custom_map.has_value() != (setup.number == own_mission))
        throw BadInput("a mission has either a number or a map of its own");
    Map map = setup.custom_map ? *setup.custom_map : campaign_map(setup.number, edition);
    require_playable_mission(map);
    if (map.mission->difficulty != setup.difficulty)
        throw BadInput("the difficulty is not that of the mission");
    if (std::ssize(map.player_starts) < setup.players)
        map.player_starts.push_back(start_beside(map, map.player_starts.front()));
    map.player_starts.resize(setup.players);
    return map;
}

State open_mission(const MissionSetup& setup, const Rules& rules, const Map& map) {
    constexpr Tile middle{last_lane / 2, last_lane / 2};
    const Mission& mission = map.mission.value();
    State state{.field = {.terrain = map.terrain},
                .random = Random(setup.seed),
                .enemy_speed = rules.first_enemy_speed,
                .countdown = rules.countdown,
                .terms = mission.terms};
    for (const Tile start : map.player_starts)
        add_mission_tank(state, rules, TankKind::player, start, direction_to(start, middle)).lives =
            rules.lives;
    for (const EnemySpawn& spawn : mission.enemies) add_enemy(state, rules, spawn);
    for (const ThingSpawn& spawn : mission.things) add_thing(state, spawn);
    return state;
}

}
