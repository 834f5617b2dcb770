#include "systems.hpp"

namespace vt::battle {
namespace {

bool is_vacant(const State& state, Tile spot) {
    return !is_occupied(state, spot) && std::ranges::none_of(state.crates, [&](const Crate& crate) {
        return hulls_overlap(crate.spot, spot);
    });
}

const Tank& first_player_still_in(const State& state) {
    return *std::ranges::max_element(players_in(state), {},
                                     [](const Tank& player) { return player.lives > 0; });
}

std::vector<Tile> drop_sites(const State& state, const Rules& rules) {
    const DistanceField drive = driving_distances(state.field.terrain, first_player_still_in(state).tile());
    std::vector<Tile> sites;
    std::vector<Tile> worth_a_race;
    for (const Tile spot : all_tiles) {
        if (drive[spot] == unreachable || !is_open_ground(state.field.terrain, spot) ||
            !is_vacant(state, spot))
            continue;
        sites.push_back(spot);
        if (drive[spot] >= rules.nearest_crate_drop && drive[spot] <= rules.farthest_crate_drop)
            worth_a_race.push_back(spot);
    }
    return worth_a_race.empty() ? sites : worth_a_race;
}

void arm(Tank& tank, const Rules& rules) {
    tank.explosive_shells += rules.shells_per_crate;
    tank.blast_radius =
        std::clamp(tank.blast_radius + rules.blast_growth, rules.least_blast_radius, rules.most_blast_radius);
}

void take(State& state, const Rules& rules, Tank& tank, ThingKind pick_up) {
    if (pick_up == ThingKind::crate) arm(tank, rules);
    if (pick_up == ThingKind::shield) tank.shield = rules.missions.shield_pick_up;
    if (pick_up == ThingKind::speed) tank.boost = rules.missions.speed_pick_up;
    if (pick_up == ThingKind::clock)
        (tank.side() == Side::players ? state.enemies_frozen : state.players_slowed) =
            rules.missions.clock_pick_up;
}

}

void collect_crates(State& state, const Rules& rules, Events& events) {
    std::erase_if(state.crates, [&](const Crate& crate) {
        const Point at = hull_centre(crate.spot);
        const auto collector = std::ranges::find_if(state.tanks, [&](const Tank& tank) {
            return tank.alive && within_square(tank.position, at, rules.crate_reach) && !tank.leader &&
                   !spec_of(rules, tank).is_boss();
        });
        if (collector == state.tanks.end()) return false;
        take(state, rules, *collector, crate.kind);
        events.emplace_back(CrateCollected{collector->id, at, crate.kind});
        return true;
    });
}

void drop_crates(State& state, const Rules& rules, Events& events) {
    for (Crate& crate : state.crates) crate.age += one_tick;
    if (std::ssize(state.crates) >= rules.most_crates) return;
    count_down(state.next_crate);
    if (running(state.next_crate)) return;
    state.next_crate = rules.crate_interval;
    const std::vector<Tile> sites = drop_sites(state, rules);
    if (sites.empty()) return;
    const Tile spot = state.random.pick(sites);
    state.crates.push_back({spot});
    events.emplace_back(CrateAppeared{hull_centre(spot)});
}

}
