#pragma once

#include <optional>
#include <vector>

#include "voxel_tanks/battle/command.hpp"
#include "voxel_tanks/core/path_search.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::ai {

enum class GoalKind : std::uint8_t { none, visit, attack, withdraw, dodge };

constexpr auto names_of(GoalKind) {
    return name_list("none", "visit", "attack", "withdraw", "dodge");
}

struct Goal {
    GoalKind kind = GoalKind::none;
    Tile place;

    friend bool operator==(Goal, Goal) = default;
};

struct SteeringState {
    Goal goal;
    Path route;
    Ticks planned_at{};
    Ticks committed_until{};
    int planned_revision = 0;
    bool pushing = false;
    Ticks stalled{};

    bool arrived() const { return route.size() <= 1; }
};

struct AimState {
    Ticks aimed{};
    int cancels_seen = 0;
    Direction traded_direction = Direction::up;
    Ticks traded_until{};
};

struct CoverPosition {
    Tile lookout;
    Tile cover;
    Direction facing = Direction::up;
    Ticks chosen_at{};
};

struct PatrolRoute {
    std::vector<Tile> stops;
    std::size_t next = 0;
};

struct Alarm {
    battle::Alert alert = battle::Alert::none;
    Tile last_known;
    Ticks raised_at{};
    Ticks last_contact{};
    Ticks searched{};
};

struct Blackboard {
    Random random;
    SteeringState steering;
    AimState aiming;
    std::optional<CoverPosition> cover_position;
    PatrolRoute patrol_route;
    Alarm alarm;
    std::optional<Tile> building_site;
};

}
