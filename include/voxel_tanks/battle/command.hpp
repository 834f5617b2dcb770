#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "voxel_tanks/battle/upgrades/upgrade.hpp"
#include "voxel_tanks/core/direction.hpp"

namespace vt::battle {

enum class Alert : std::uint8_t { none, alarmed, searching };

constexpr auto names_of(Alert) {
    return name_list("none", "alarmed", "searching");
}

struct TankCommand {
    std::optional<Direction> heading;
    bool drive = false;
    bool fire = false;
    Alert alert = Alert::none;
    bool use_ability = false;
    std::optional<Pick> pick;

    friend bool operator==(const TankCommand&, const TankCommand&) = default;
};

using TankCommands = std::vector<TankCommand>;

constexpr TankCommand drive(Direction heading) {
    return {.heading = heading, .drive = true};
}

constexpr TankCommand face(Direction heading) {
    return {.heading = heading};
}

constexpr TankCommand use_ability(Direction heading) {
    return {.heading = heading, .use_ability = true};
}

constexpr TankCommand shoot(Direction heading) {
    return {.heading = heading, .fire = true};
}

}
