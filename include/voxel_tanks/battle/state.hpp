#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "voxel_tanks/battle/command.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/rules.hpp"
#include "voxel_tanks/core/random.hpp"

namespace vt::battle {

enum class TankId : std::uint8_t {};

inline constexpr TankId first_player{0};

enum class Side : std::uint8_t { players, enemies };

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

    Side side() const { return kind == TankKind::player ? Side::players : Side::enemies; }
    Tile tile() const { return nearest_spot(position); }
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

    friend bool operator==(const Shell&, const Shell&) = default;
};

struct Crate {
    Tile spot;
    Ticks age{};

    friend bool operator==(const Crate&, const Crate&) = default;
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

    Tank& tank(TankId id) { return tanks[index_of(id)]; }
    const Tank& tank(TankId id) const { return tanks[index_of(id)]; }

    friend bool operator==(const State&, const State&) = default;
};

std::span<const Tank> players_in(const State& state);
int enemy_count(const State& state);
int enemies_left(const State& state);
bool is_won(Outcome outcome);
bool is_occupied(const State& state, Tile spot);
bool in_mud(const Field& field, Point position);
Speed top_speed(const State& state, const Rules& rules, const Tank& tank);

}
