#include "upgrade_play.hpp"

#include <algorithm>
#include <cstdlib>

#include "../perception.hpp"
#include "voxel_tanks/battle/blast.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/upgrades/shot_preview.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr Ticks longest_flight_foreseen = ticks(1100ms);
constexpr Ticks between_looks_around{8};

void drive_straight_on(const Situation& situation, Tank& tank, Ticks time) {
    if (!tank.moving()) return;
    const Tile spot = nearest_spot_on_field(tank.tile());
    const Length room = tiles(situation.edge(spot, tank.facing).driving_range) +
                        along(hull_centre(spot) - tank.position, tank.facing);
    tank.position = moved(tank.position, tank.facing, std::clamp(room, 0, tank.speed * time.count()));
}

State field_as_imagined(const Situation& situation) {
    State imagined = situation.state;
    for (Tank& tank : imagined.tanks) tank.alive = tank.alive && tank.side() == Side::players;
    for (const Tank& seen : situation.opponents()) {
        if (!notices(situation, seen) || is_echo(situation.rules, seen)) continue;
        drive_straight_on(situation, imagined.tank(seen.id) = seen, situation.skill.reaction);
    }
    return imagined;
}

bool is_passing_a_target(const State& state, const Rules& rules, TankId shooter) {
    const int rank = rank_of(state, shooter, Upgrade::fuse);
    if (rank == 0) return false;
    const int radius = spec_of(rules, {Upgrade::fuse, rank}).blast_radius;
    return std::ranges::any_of(state.shells, [&](const Shell& shell) {
        return shell.owner == shooter && std::ranges::any_of(state.tanks, [&](const Tank& tank) {
                   return tank.alive && tank.side() == Side::enemies && !running(tank.shield) &&
                          spec_of(rules, tank).armour != Armour::complete &&
                          along(tank.position - shell.position, shell.direction) < tank.size &&
                          blast_reaches_hull(state.field.terrain, shell.position, radius, tank.position,
                                             tank.size - tile_length / 2);
               });
    });
}

int hits_foreseen(const Situation& situation, State imagined, Direction direction) {
    const TankId self = situation.self.id;
    imagined.tank(self).facing = direction;
    const auto before_tick = [&](State& state) {
        for (Tank& tank : state.tanks)
            if (tank.alive && tank.side() == Side::enemies) drive_straight_on(situation, tank, one_tick);
        state.loadouts[index_of(self)].presses_fire = is_passing_a_target(state, situation.rules, self);
    };
    const ShotPreview preview =
        preview_shot(std::move(imagined), situation.rules, self, longest_flight_foreseen, before_tick);
    return static_cast<int>(
        std::ranges::count_if(preview.events,
                              [&](const Event& event) {
                                  const auto* wreck = std::get_if<TankDestroyed>(&event);
                                  const auto* thing = std::get_if<ThingHit>(&event);
                                  return (wreck != nullptr && wreck->by == self) ||
                                         (thing != nullptr && thing->kind != ThingKind::base);
                              }) +
        std::ranges::count_if(preview.events,
                              [](const Event& event) { return std::holds_alternative<BossHit>(event); }));
}

bool knows_its_upgrades(const Situation& situation) {
    return situation.skill.knows_tricks && !situation.state.loadouts.empty();
}

}

std::optional<Direction> best_upgraded_aim(const AimState& aiming, const Situation& situation) {
    const Ticks phase = situation.now() % between_looks_around;
    const bool looks_around = phase == Ticks::zero() && !running(aiming.aimed);
    if (!knows_its_upgrades(situation) || (phase > one_tick && !running(aiming.aimed))) return std::nullopt;
    const State imagined = field_as_imagined(situation);
    std::optional<Direction> best;
    int most_hits = 0;
    for (int turns = 0; turns < (looks_around ? std::ssize(directions) : 1); ++turns) {
        const Direction direction = stepped(situation.self.facing, turns);
        if (const int hits = hits_foreseen(situation, imagined, direction); hits > most_hits) {
            best = direction;
            most_hits = hits;
        }
    }
    return best;
}

bool should_burst_shell(const Situation& situation) {
    return knows_its_upgrades(situation) && rank_of(situation.state, situation.self.id, Upgrade::fuse) > 0 &&
           situation.self.reload > situation.rules.early_press && !situation.state.shells.empty() &&
           is_passing_a_target(field_as_imagined(situation), situation.rules, situation.self.id);
}

bool should_lie_in_wait(const Situation& situation) {
    const Tank& self = situation.self;
    const int rank = rank_of(situation.state, self.id, Upgrade::ambush);
    if (rank == 0 || running(self.hidden) || self.loaded()) return false;
    const Length spotted_within = tiles(spec_of(situation.rules, {Upgrade::ambush, rank}).reach + 2);
    return self.reload < situation.rules.reload * 3 / 4 &&
           std::ranges::none_of(situation.opponents(), [&](const Tank& seen) {
               return within(seen.position, self.position, spotted_within);
           });
}

}
