#pragma once
#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::battle {

enum class Upgrade : std::uint8_t {
    pierce,
    lob,
    ricochet,
    fork,
    twin,
    tail_gun,
    breaker,
    cook_off,
    dud,
    rampart,
    tar,
    magnet,
    fuse,
    parry,
    patience,
    plough,
    plating,
    ambush
};

constexpr auto names_of(Upgrade) {
    return name_list("pierce", "lob", "ricochet", "fork", "twin", "tail_gun", "breaker", "cook_off", "dud",
                     "rampart", "tar", "magnet", "fuse", "parry", "patience", "plough", "plating", "ambush");
}

inline constexpr int most_upgrades = 6;
inline constexpr int highest_rank = 2;
inline constexpr int upgrades_offered = 3;

struct UpgradeSpec {
    Upgrade kind = Upgrade::pierce;
    int rank = 1;
    int uses = 1;
    int count = 0;
    int reach = 0;
    int blast_radius = 0;
    Ticks time{};

    friend bool operator==(const UpgradeSpec&, const UpgradeSpec&) = default;
};

struct HeldUpgrade {
    Upgrade kind = Upgrade::pierce;
    int rank = 1;

    friend bool operator==(HeldUpgrade, HeldUpgrade) = default;
};

using Build = std::vector<HeldUpgrade>;

struct Pick {
    std::optional<Upgrade> taken;
    std::optional<Upgrade> given_up;

    friend bool operator==(const Pick&, const Pick&) = default;
};

inline int rank_in(const Build& build, Upgrade upgrade) {
    const auto held = std::ranges::find(build, upgrade, &HeldUpgrade::kind);
    return held == build.end() ? 0 : held->rank;
}

inline bool needs_room_for(const Build& build, Upgrade upgrade) {
    return rank_in(build, upgrade) == 0 && std::ssize(build) >= most_upgrades;
}

}
