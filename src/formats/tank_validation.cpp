#include <algorithm>
#include <functional>

#include "requirements.hpp"
#include "voxel_tanks/battle/missions/mission_checks.hpp"
#include "voxel_tanks/formats/validation.hpp"

namespace vt::formats {

namespace {

void validate_field(const battle::Field& field, const battle::Rules& rules) {
    for (const Tile tile : all_tiles)
        require(field.terrain[tile] != Terrain::breakable || field.damage[tile] < rules.wall_hits,
                "a wall stands with more damage than it can take");
}

void validate_memory(const ai::EnemyMemory& memory, int players) {
    for (const ai::Blackboard& blackboard : memory.blackboards) {
        const auto leaps = [](Tile from, Tile to) { return steps_between(from, to) != 1; };
        require(
            std::ranges::adjacent_find(blackboard.steering.route, leaps) == blackboard.steering.route.end(),
            "a route has a gap");
        require(blackboard.patrol_route.next < std::max<std::size_t>(1, blackboard.patrol_route.stops.size()),
                "a patrol's next stop is not on its route");
    }
    for (const auto& sighting : memory.sightings)
        for (const battle::Tank& seen : sighting)
            require(static_cast<int>(seen.id) < players && is_on_a_lane(seen),
                    "a sighting is not of a player's tank on a lane");
}

void validate_tanks(const replay::TankMatch& snapshot, const ai::EnemyMemory& memory,
                    const battle::Rules& rules, std::size_t players, std::size_t enemies) {
    const battle::State& state = snapshot.state;
    const std::size_t tanks = players + enemies;
    require(state.tanks.size() == tanks && snapshot.held_commands.size() == tanks &&
                memory.blackboards.size() == tanks,
            "the numbers of tanks, held commands and memories do not match the setup");
    for (std::size_t index = 0; const battle::Tank& tank : state.tanks) {
        const bool is_player = tank.side() == battle::Side::players;
        require(index_of(tank.id) == index && is_player == (index < players),
                "the tanks are not numbered in order, players first");
        require(!tank.restraint || rules.expedition, "a tank is held by an upgrade outside an expedition");
        require(is_on_a_lane(tank), "a tank is off the field or between lanes");
        require((tank.lives > 0 || !tank.alive) && (is_player || tank.lives <= 1),
                "a tank's lives do not match whether it is alive");
        ++index;
    }
    for (const battle::Shell& shell : state.shells)
        require(index_of(shell.owner) < tanks && is_on_a_lane(shell),
                "a shell has no owner, or is off the field or between lanes");
    validate_field(state.field, rules);
    validate_memory(memory, static_cast<int>(players));
}

battle::State validated_opening(const battle::Rules& rules, const battle::Map& map, int players) {
    for (const battle::TankSpec& spec : rules.tanks)
        require(spec.size % 2 == 0 && (spec.followers == 0 || spec.follower != battle::TankKind::player),
                "rules.tanks describes a tank that cannot be");
    require_playable_mission(map);
    require(std::ssize(map.player_starts) == players, "the map's starts do not match the number of players");
    battle::State opening = open_mission({}, rules, map);
    require(opening.tanks.size() <= battle::most_players + battle::most_enemies,
            "the mission has too many tanks");
    for (const battle::Tank& tank : opening.tanks) require(is_on_a_lane(tank), "a tank starts off the field");
    return opening;
}

void validate_mission_snapshot(const replay::TankMatch& snapshot, const ai::EnemyMemory& memory,
                               const battle::Rules& rules, const battle::Map& map, std::size_t loadouts) {
    const battle::State& state = snapshot.state;
    const battle::State opening = open_mission({}, rules, map);
    validate_tanks(snapshot, memory, rules, map.player_starts.size(), enemy_count(opening));
    require(state.loadouts.size() == loadouts, "the upgrades do not match the mode and its players");
    for (const battle::Tank& tank : state.tanks) {
        const battle::Tank& first = opening.tank(tank.id);
        require(tank.kind == first.kind && tank.size == first.size && tank.leader == first.leader,
                "the tanks are not those of the mission");
    }
    for (const battle::Thing& thing : state.things)
        require(index_of(thing.owner.value_or(battle::first_player)) < state.tanks.size(),
                "a thing has no owner");
    for (const battle::Lob& lob : state.lobs)
        require(index_of(lob.owner) < state.tanks.size(), "a lob has no owner");
    for (const battle::TrailPoint& point : state.trail)
        require(is_on_a_lane(battle::Tank{.position = point.position}), "the trail leaves the lanes");
}

bool has_upgrade(const battle::Rules& rules, battle::Upgrade upgrade) {
    return (index_of(upgrade) + 1) * battle::highest_rank <= rules.upgrades.size();
}

void validate_expedition_rules(const battle::Rules& rules) {
    require(rules.expedition.has_value(), "the rules lack the expedition's");
    for (const battle::UpgradeSpec& spec : rules.upgrades)
        require(has_upgrade(rules, spec.kind) &&
                    &spec == &spec_of(rules, battle::HeldUpgrade{spec.kind, spec.rank}),
                "rules.upgrades does not list both ranks of each upgrade in order");
}

}

void validate_game(const battle::Setup& setup, const battle::Rules& rules, std::span<const battle::Map> maps,
                   std::span<const replay::TimedTankCommand> timed_commands) {
    for (const battle::RosterEntry& entry : rules.roster)
        require(entry.kind != battle::TankKind::player, "rules.roster lists a player among the enemies");
    for (const battle::Map& map : maps)
        require(
            std::ssize(map.player_starts) == setup.players && std::ssize(map.enemy_starts) == setup.enemies,
            "a map's starts do not match the numbers of players and enemies");
    for (const replay::TimedTankCommand& timed : timed_commands)
        require(static_cast<int>(timed.tank) < setup.players + setup.enemies,
                "there are commands for more tanks than the game has");
    require(!setup.custom_map || has_room(*setup.custom_map, setup.players, setup.enemies, setup.placement),
            "the custom map has no room for the tanks");
}

void validate_game(const battle::MissionSetup& setup, const battle::Rules& rules,
                   std::span<const battle::Map> maps,
                   std::span<const replay::TimedTankCommand> timed_commands) {
    const battle::State opening = validated_opening(rules, maps.front(), setup.players);
    for (const replay::TimedTankCommand& timed : timed_commands)
        require(index_of(timed.tank) < opening.tanks.size(),
                "there are commands for more tanks than the game has");
}

void validate_game(const battle::ExpeditionSetup& setup, const battle::Rules& rules,
                   std::span<const battle::Map> maps, std::span<const replay::TimedTankCommand>) {
    require_consistent(setup);
    validate_expedition_rules(rules);
    require(std::ssize(maps) <= battle::expedition_levels,
            "there are more maps than an expedition has levels");
    for (const battle::Map& map : maps) validated_opening(rules, map, setup.players);
}

void validate_snapshot(const replay::BattleMatch& snapshot, const replay::BattleMatch::Memory& memory,
                       const battle::Rules& rules, const battle::Map& map) {
    const battle::State& state = snapshot.state;
    validate_tanks(snapshot, memory, rules, map.player_starts.size(), map.enemy_starts.size());
    require(!state.terms && state.loadouts.empty() && state.things.empty() && state.lobs.empty() &&
                !running(state.players_slowed) &&
                std::ranges::count(state.crates, battle::ThingKind::crate, &battle::Crate::kind) ==
                    std::ssize(state.crates),
            "a classic battle holds parts of a mission");
    for (const battle::Tank& tank : state.tanks)
        require(!tank.leader && !running(tank.boost) && tank.size == battle::hull_size &&
                    (!tank.is_waiting() || tank.side() == battle::Side::players),
                "a tank's lives or parts do not match a classic battle");
}

void validate_snapshot(const replay::CampaignMatch& snapshot, const replay::CampaignMatch::Memory& memory,
                       const battle::Rules& rules, const battle::Map& map) {
    validate_mission_snapshot(snapshot, memory, rules, map, 0);
    require(snapshot.state.terms == map.mission.value().terms, "the objective is not that of the mission");
}

void validate_snapshot(const replay::ExpeditionMatch& snapshot, const replay::ExpeditionMatch::Memory& memory,
                       const battle::Rules& rules, const battle::Map& map) {
    const battle::State& state = snapshot.state;
    validate_mission_snapshot(snapshot, memory, rules, map, map.player_starts.size());
    require(state.terms && state.level == std::ssize(snapshot.earlier_levels) + 1,
            "the level does not follow the earlier ones");
    for (const battle::Loadout& loadout : state.loadouts) {
        require(std::ranges::adjacent_find(loadout.build, std::greater_equal{}, &battle::HeldUpgrade::kind) ==
                    loadout.build.end(),
                "a build's upgrades are repeated or out of order");
        for (const battle::HeldUpgrade held : loadout.build)
            require(has_upgrade(rules, held.kind), "a build holds an upgrade that the rules lack");
        for (const battle::Upgrade offer : loadout.offers)
            require(has_upgrade(rules, offer) && rank_in(loadout.build, offer) < battle::highest_rank,
                    "an upgrade on offer is not in the rules, or is already at its highest rank");
    }
}

}
