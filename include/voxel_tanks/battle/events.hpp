#pragma once

#include <variant>
#include <vector>

#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

struct LevelStarted {
    int level;
    int enemies;
    Speed enemy_speed;
};

struct CountdownTicked {
    int seconds_left;
};

struct TankSpawned {
    TankId tank;
    TankKind kind;
    Point at;
};

struct AlertRaised {
    TankId tank;
    Alert alert;
};

struct WindUpStarted {
    TankId tank;
};

struct ShellFired {
    TankId tank;
    Point at;
    Direction facing;
    int blast_radius;
};

struct Reloaded {
    TankId tank;
};

enum class Surface : std::uint8_t { edge, solid_wall, breakable_wall, armour, shield, shell };

struct ShellStopped {
    TankId owner;
    Point at;
    Direction direction;
    Surface by;
};

struct WallHit {
    Tile tile;
    int hits_left;
};

struct Blasted {
    Point at;
    int radius;
};

struct CrateAppeared {
    Point at;
};

struct CrateCollected {
    TankId tank;
    Point at;
};

struct TankDestroyed {
    TankId tank;
    TankId by;
    Point at;
    Score reward;
};

struct LevelCleared {
    Score score;
};

struct GameOver {
    Score score;
};

using Event = std::variant<LevelStarted, CountdownTicked, TankSpawned, AlertRaised, WindUpStarted, ShellFired,
                           Reloaded, ShellStopped, WallHit, Blasted, CrateAppeared, CrateCollected,
                           TankDestroyed, LevelCleared, GameOver>;
using Events = std::vector<Event>;

}
