#pragma once

#include <vector>

#include "voxel_tanks/battle/tank_spec.hpp"
#include "voxel_tanks/battle/things.hpp"
#include "voxel_tanks/core/biome.hpp"
#include "voxel_tanks/core/difficulty.hpp"

namespace vt::battle {

inline constexpr int most_things = 48;
inline constexpr int most_pick_ups = 10;
inline constexpr int latest_arrival_seconds = 300;
inline constexpr int largest_par = 600;
inline constexpr int largest_ration = 50;

enum class Objective : std::uint8_t { destroy, defend, depots, exit };
enum class ParUnit : std::uint8_t { seconds, shells };

constexpr auto names_of(Objective) {
    return name_list("destroy", "defend", "depots", "exit");
}

constexpr auto names_of(ParUnit) {
    return name_list("seconds", "shells");
}

struct Par {
    int limit = 60;
    ParUnit unit = ParUnit::seconds;

    friend bool operator==(Par, Par) = default;
};

struct MissionTerms {
    Objective objective = Objective::destroy;
    std::optional<int> ration;
    Par par;
    Biome biome = Biome::meadow;

    friend bool operator==(const MissionTerms&, const MissionTerms&) = default;
};

struct Posting {
    bool holds_position = false;
    std::optional<Tile> patrols_to;

    friend bool operator==(const Posting&, const Posting&) = default;
};

struct EnemySpawn {
    TankKind kind = TankKind::aggressive;
    Tile spot;
    int arrival_seconds = 0;
    Posting posting;

    friend bool operator==(const EnemySpawn&, const EnemySpawn&) = default;
};

struct ThingSpawn {
    ThingKind kind = ThingKind::barrel;
    Tile spot;
    int arrival_seconds = 0;

    friend bool operator==(const ThingSpawn&, const ThingSpawn&) = default;
};

struct Mission {
    MissionTerms terms;
    Difficulty difficulty = Difficulty::normal;
    std::vector<EnemySpawn> enemies;
    std::vector<ThingSpawn> things;

    friend bool operator==(const Mission&, const Mission&) = default;
};

}
