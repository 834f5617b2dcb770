#pragma once

#include "voxel_tanks/defense/command.hpp"

namespace vt::defense {

struct Refused {
    Refusal why;
};

struct Done {
    Deed deed;
    PadId pad;
    Gold price;
    std::optional<Tower> tower;
    Health damage;
    int range;
};

struct WaveStarted {
    int wave;
};

struct AttackerSpawned {
    int wave;
    Breed breed;
    int tier;
};

struct TowerFired {
    PadId pad;
    TowerKind kind;
    Point at;
};

struct AttackerKilled {
    Recruit recruit;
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

using Event = std::variant<Refused, Done, WaveStarted, AttackerSpawned, TowerFired, AttackerKilled, BaseHit,
                           WaveCleared, GameOver>;
using Events = std::vector<Event>;

}
