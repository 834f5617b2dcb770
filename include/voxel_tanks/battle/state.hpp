#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxel_tanks/battle/command.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/missions/mission.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/battle/upgrades/loadout.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle {

enum class Side : std::uint8_t { players, enemies };

enum class Activity : std::uint8_t { none, preparing, charging, stunned, halted };

constexpr auto names_of(Activity) {
    return name_list("none", "preparing", "charging", "stunned", "halted");
}

struct AbilityState {
    Activity activity = Activity::none;
    Ticks elapsed{};
    Ticks duration{};
    Ticks cooldown{};
    Length distance = 0;

    void begin(Activity next, Ticks lasting = {}) {
        activity = next;
        elapsed = Ticks::zero();
        duration = lasting;
    }
    bool is_due() const { return elapsed >= duration; }
    friend bool operator==(const AbilityState&, const AbilityState&) = default;
};

struct Restraint {
    Tile spot;
    Ticks time_left{};
    bool jams_gun = false;

    friend bool operator==(Restraint, Restraint) = default;
};

struct Tank {
    TankId id{};
    TankKind kind = TankKind::player;
    Tile home;
    Point position;
    Direction facing = Direction::up;
    bool alive = true;
    int lives = 1;
    Speed speed = 0;
    Ticks standing = 1s;
    Ticks turning{};
    Ticks reload{};
    std::optional<Ticks> wind_up;
    bool shot_queued = false;
    int shots_fired = 0;
    int shots_cancelled = 0;
    int explosive_shells = 0;
    int blast_radius = 0;
    Ticks shield{};
    Ticks respawn{};
    Alert alert = Alert::none;
    Length size = hull_size;
    Direction gun_side = Direction::up;
    int hits_taken = 0;
    std::optional<Direction> turning_to;
    Ticks boost{};
    AbilityState ability;
    std::optional<TankId> leader;
    Posting posting;
    std::optional<Restraint> restraint;
    Ticks hidden{};
    bool ignores_mud = false;

    Side side() const { return kind == TankKind::player ? Side::players : Side::enemies; }
    Tile tile() const { return nearest_spot(position); }
    Direction aim() const { return stepped(facing, static_cast<int>(gun_side)); }
    bool is_busy() const { return ability.activity != Activity::none; }
    bool is_waiting() const { return !alive && lives > 0; }
    bool moving() const { return speed > 0; }
    bool loaded() const { return !running(reload); }

    friend bool operator==(const Tank&, const Tank&) = default;
};

struct Shell {
    TankId owner{};
    int shot_number = 0;
    Point origin;
    Point position;
    Direction direction = Direction::up;
    int blast_radius = 0;
    Ticks age{};
    bool spent = false;
    int barrel = 0;
    std::optional<Length> range;
    Length hop = 0;
    bool has_hit = false;
    bool is_brick = false;

    Length travelled() const { return along(position - origin, direction); }
    bool is_airborne() const { return hop > 0 && travelled() < hop; }

    friend bool operator==(const Shell&, const Shell&) = default;
};

struct TrailPoint {
    Point position;
    Direction facing = Direction::up;
    bool fired = false;

    friend bool operator==(const TrailPoint&, const TrailPoint&) = default;
};

struct Field {
    TerrainGrid terrain;
    Grid<std::uint8_t> damage;
    int revision = 0;

    friend bool operator==(const Field&, const Field&) = default;
};

enum class Outcome : std::uint8_t { undecided, won, won_with_last_life, lost };

constexpr auto names_of(Outcome) {
    return name_list("undecided", "won", "won_with_last_life", "lost");
}

struct State {
    int level = 1;
    Field field;
    std::vector<Tank> tanks;
    std::vector<Shell> shells;
    std::vector<Crate> crates;
    Random random;
    Speed enemy_speed = 0;
    Ticks now{};
    Ticks countdown{};
    Ticks elapsed{};
    Ticks since_kill{};
    Ticks next_crate{};
    Score score = 0;
    Score time_bonus = 0;
    Outcome outcome = Outcome::undecided;
    std::optional<MissionTerms> terms;
    std::vector<Thing> things;
    std::vector<Lob> lobs;
    std::vector<TrailPoint> trail;
    Ticks enemies_frozen{};
    Ticks players_slowed{};
    std::vector<Loadout> loadouts;

    Tank& tank(TankId id) { return tanks[index_of(id)]; }
    const Tank& tank(TankId id) const { return tanks[index_of(id)]; }

    friend bool operator==(const State&, const State&) = default;
};

inline const TankSpec& spec_of(const Rules& rules, const Tank& tank) {
    return spec_of(rules, tank.kind, tank.hits_taken);
}

inline bool is_frozen(const State& state, const Tank& tank) {
    return (running(state.enemies_frozen) && tank.side() == Side::enemies) ||
           (tank.restraint && tank.restraint->jams_gun);
}

inline Loadout* loadout_of(State& state, TankId tank) {
    return index_of(tank) < state.loadouts.size() ? &state.loadouts[index_of(tank)] : nullptr;
}

inline int rank_of(const State& state, TankId tank, Upgrade upgrade) {
    return index_of(tank) < state.loadouts.size() ? rank_in(state.loadouts[index_of(tank)].build, upgrade)
                                                  : 0;
}

inline bool hull_covers(const Tank& tank, Point centre, Length its_size) {
    return within_square(tank.position, centre, (tank.size + its_size) / 2);
}

std::span<const Tank> players_in(const State& state);
int enemy_count(const State& state);
int enemies_left(const State& state);
bool is_won(Outcome outcome);
bool is_occupied(const State& state, Tile spot);
int count_of_things(const State& state, ThingKind kind);
TerrainGrid with_solid_things(const State& state, Terrain stand_in);
bool is_visible(const State& state, const Rules& rules, const Tank& tank);
bool joins_hunt(const State& state, const Rules& rules, const Tank& tank);
bool in_mud(const Field& field, Point position);
Speed top_speed(const State& state, const Rules& rules, const Tank& tank);

}
