#include "systems.hpp"

namespace vt::battle {

void damage_wall(Field& field, const Rules& rules, Tile tile, int hits, Events& events) {
    if (terrain_at(field.terrain, tile) != Terrain::breakable) return;
    const int taken = std::min(rules.wall_hits, field.damage[tile] + hits);
    field.damage[tile] = static_cast<std::uint8_t>(taken);
    if (taken == rules.wall_hits) field.terrain[tile] = Terrain::open;
    ++field.revision;
    events.emplace_back(WallHit{tile, rules.wall_hits - taken});
}

void destroy_tank(State& state, const Rules& rules, Tank& victim, TankId by, Events& events) {
    victim.alive = false;
    victim.speed = 0;
    victim.wind_up.reset();
    victim.respawn = rules.respawn_delay;
    --victim.lives;
    const bool is_kill = victim.side() == Side::enemies;
    const Score reward = is_kill ? kill_score(rules, state.level) : 0;
    state.score += reward;
    if (is_kill) state.since_kill = Ticks::zero();
    events.emplace_back(TankDestroyed{victim.id, by, victim.position, reward});
}

}
