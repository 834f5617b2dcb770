#pragma once

#include "voxel_tanks/defense/command.hpp"

namespace vt::defense {

struct CommandRefused {
    Refusal why;
};

struct CommandDone {
    CommandEffect effect;
    PadId pad;
    Gold price;
    std::optional<Tower> tower;
    Health damage;
    int range;
    std::optional<PadId> from;
    std::optional<Branch> branch;
};

struct WaveStarted {
    int wave;
    bool has_bosses = false;
};

struct AttackerSpawned {
    int wave;
    AttackerKind attacker_kind;
    int tier;
};

struct TowerFired {
    PadId pad;
    TowerKind kind;
    Point at;
    Health dealt = 0;
};

struct Pulsed {
    Point at;
    Length reach;
};

struct MineLaid {
    std::optional<PadId> pad;
    Point at;
};

struct HazardHit {
    HazardKind kind;
    std::optional<PadId> pad;
    Point at;
    Health dealt;
};

struct AttackerKilled {
    Spawn spawn;
    Point at;
};

struct BaseHit {
    int lives_lost;
};

struct WaveCleared {
    int wave;
    Gold bonus;
};

struct GameOver {
    Score score;
};

using Event = std::variant<CommandRefused, CommandDone, WaveStarted, AttackerSpawned, TowerFired,
                           AttackerKilled, BaseHit, WaveCleared, GameOver, Pulsed, MineLaid, HazardHit>;
using Events = std::vector<Event>;

}
