#pragma once
#include <vector>

#include "voxel_tanks/battle/upgrades/upgrade.hpp"
#include "voxel_tanks/core/geometry.hpp"

namespace vt::battle {

struct UpgradeUse {
    Upgrade upgrade = Upgrade::pierce;
    int shot_number = 0;
    int barrel = 0;

    friend bool operator==(UpgradeUse, UpgradeUse) = default;
};

struct Dud {
    Tile spot;
    Ticks age{};

    friend bool operator==(Dud, Dud) = default;
};

struct Tally {
    int kills_of_shot = 0;
    bool shot_has_hit = false;
    int shots_that_hit = 0;
    int most_kills_of_a_shot = 0;
    int lives_lost = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Loadout {
    Build build;
    std::vector<Upgrade> offers;
    std::vector<UpgradeUse> uses;
    std::vector<Dud> duds;
    bool holds_fire = false;
    bool presses_fire = false;
    Ticks loaded_for{};
    int hits_absorbed = 0;
    Tally tally;

    friend bool operator==(const Loadout&, const Loadout&) = default;
};

}
