#include "damage.hpp"

#include "expedition/tally.hpp"
#include "upgrades/hooks.hpp"
#include "voxel_tanks/battle/hazards.hpp"

namespace vt::battle {
namespace {

void destroy_tank(State& state, const Rules& rules, Tank& victim, Hit hit, Events& events) {
    victim.alive = false;
    victim.speed = 0;
    victim.wind_up.reset();
    victim.restraint.reset();
    victim.ability.begin(Activity::none);
    victim.respawn = rules.respawn_delay;
    --victim.lives;
    const bool is_kill = victim.side() == Side::enemies;
    const int kills_of_shot = tally_wreck(state, victim, hit);
    const Score reward = is_kill ? kill_score(rules, state.level) * std::max(1, kills_of_shot) : 0;
    state.score += reward;
    if (is_kill) state.since_kill = Ticks::zero();
    events.emplace_back(TankDestroyed{victim.id, hit.by, victim.position, reward, hit.cause, kills_of_shot});
}

void hit_boss(State& state, const Rules& rules, Tank& boss, Point at, Hit hit, Events& events) {
    const int hits_left = spec_of(rules, boss).hits - boss.hits_taken - 1;
    ++boss.hits_taken;
    tally_hit(state, hit.by);
    events.emplace_back(BossHit{boss.id, at, hits_left});
    if (hits_left > 0 && boss.ability.activity != Activity::charging) {
        boss.ability.begin(Activity::none);
        boss.ability.cooldown = spec_of(rules, boss).cooldown;
    }
    for (Tank& part : state.tanks) {
        if (part.id != boss.id && part.leader != boss.id) continue;
        part.shield = rules.missions.boss_recovery;
        if (hits_left > 0) continue;
        if (part.alive) destroy_tank(state, rules, part, hit, events);
        part.lives = 0;
    }
}

int hits_to_destroy(const Rules& rules, ThingKind kind) {
    if (kind == ThingKind::base) return rules.missions.base_hits;
    return kind == ThingKind::depot ? rules.missions.depot_hits : 1;
}

void light_fuse(const State& state, const Rules& rules, Thing& thing, TankId by, Events& events) {
    if (thing.fuse) return;
    thing.fuse = fuse_time(state, rules, thing.spot);
    thing.owner = by;
    events.emplace_back(FuseLit{hull_centre(thing.spot)});
}

void cut_power(State& state, const Rules& rules, Point at, Hit hit, Events& events) {
    for (Tank& tank : state.tanks)
        if (tank.alive && spec_of(rules, tank).ability == Ability::salvo)
            hit_boss(state, rules, tank, at, hit, events);
}

}

void damage_wall(Field& field, const Rules& rules, Tile tile, int hits, Events& events) {
    if (terrain_at(field.terrain, tile) != Terrain::breakable) return;
    const int taken = std::min(rules.wall_hits, field.damage[tile] + hits);
    field.damage[tile] = static_cast<std::uint8_t>(taken);
    if (taken == rules.wall_hits) field.terrain[tile] = Terrain::open;
    ++field.revision;
    events.emplace_back(WallHit{tile, rules.wall_hits - taken});
}

void crush_walls_under(Field& field, const Rules& rules, const Tank& tank, Events& events) {
    for (const Tile tile : tiles_touched(tank.position, tank.size))
        damage_wall(field, rules, tile, rules.wall_hits, events);
}

void hit_tank(State& state, const Rules& rules, Tank& struck, Hit hit, Events& events) {
    if (running(struck.shield)) return;
    Tank& victim = state.tank(struck.leader.value_or(struck.id));
    if (spec_of(rules, victim).is_boss())
        hit_boss(state, rules, victim, struck.position, hit, events);
    else
        destroy_tank(state, rules, victim, hit, events);
}

void run_over_tanks(State& state, const Rules& rules, const Tank& heavy, Events& events) {
    constexpr Length graze = tile_length / 2;
    for (Tank& tank : state.tanks)
        if (tank.alive && tank.id != heavy.id && !tank.leader && !spec_of(rules, tank).is_boss() &&
            hull_covers(tank, heavy.position, heavy.size - graze))
            hit_tank(state, rules, tank, {heavy.id, Cause::collision}, events);
}

void hit_thing(State& state, const Rules& rules, Thing& thing, Hit hit, Force force, Events& events) {
    if (thing.destroyed) return;
    if (is_explosive(thing.kind)) return light_fuse(state, rules, thing, hit.by, events);
    const bool is_base = thing.kind == ThingKind::base;
    const bool is_own_shell =
        hit.cause == Cause::shell && is_base == (state.tank(hit.by).side() == Side::players);
    const bool takes_damage = is_base || thing.kind == ThingKind::depot || thing.kind == ThingKind::generator;
    if (is_own_shell || !takes_damage) return;
    tally_hit(state, hit.by);
    const int hits = hits_to_destroy(rules, thing.kind);
    thing.hits_taken = force == Force::heavy && !is_base ? hits : thing.hits_taken + 1;
    thing.destroyed = thing.hits_taken >= hits;
    events.emplace_back(ThingHit{thing.kind, hull_centre(thing.spot), hits - thing.hits_taken});
    if (thing.kind == ThingKind::generator) cut_power(state, rules, hull_centre(thing.spot), hit, events);
}

}
