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

enum class Surface : std::uint8_t { edge, solid_wall, breakable_wall, armour, shield, shell, plate, air };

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
    ThingKind kind = ThingKind::crate;
};

enum class Cause : std::uint8_t { shell, blast, collision };

constexpr auto names_of(Cause) {
    return name_list("shell", "blast", "collision");
}

struct TankDestroyed {
    TankId tank;
    TankId by;
    Point at;
    Score reward;
    Cause cause = Cause::shell;
    int kills_of_shot = 0;
};

struct BossHit {
    TankId tank;
    Point at;
    int hits_left;
};

enum class TankAction : std::uint8_t {
    announced,
    turning,
    marking_lane,
    charging,
    crashed,
    lobbed,
    building,
    built,
    laid_mine,
    halted,
    uncoupled,
    out_of_shells
};

constexpr auto names_of(TankAction) {
    return name_list("announced", "turning", "marking_lane", "charging", "crashed", "lobbed", "building",
                     "built", "laid_mine", "halted", "uncoupled", "out_of_shells");
}

struct TankActed {
    TankId tank;
    TankAction action;
    Point at;
};

struct FuseLit {
    Point at;
};

struct ThingHit {
    ThingKind kind;
    Point at;
    int hits_left;
};

struct UpgradeTriggered {
    TankId tank;
    Upgrade upgrade;
    Point at;
    Direction direction;
    int reach = 0;
};

struct UpgradeTaken {
    TankId tank;
    HeldUpgrade upgrade;
    std::optional<Upgrade> given_up;
};

struct BaseForfeited {};

struct LevelCleared {
    Score score;
};

struct GameOver {
    Score score;
};

using Event = std::variant<LevelStarted, CountdownTicked, TankSpawned, AlertRaised, WindUpStarted, ShellFired,
                           Reloaded, ShellStopped, WallHit, Blasted, CrateAppeared, CrateCollected,
                           TankDestroyed, BossHit, TankActed, FuseLit, ThingHit, UpgradeTriggered,
                           UpgradeTaken, BaseForfeited, LevelCleared, GameOver>;
using Events = std::vector<Event>;

}
