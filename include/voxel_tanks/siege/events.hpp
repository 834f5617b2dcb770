#pragma once

#include "voxel_tanks/battle/events.hpp"
#include "voxel_tanks/defense/events.hpp"
#include "voxel_tanks/siege/state.hpp"

namespace vt::siege {

struct ShellCharged {
    defense::PadId pad;
    defense::TowerKind kind;
    int towers;
    Health damage;
    Point at;
    Direction direction;
};

struct ShellHit {
    Point at;
    Direction direction;
    std::optional<defense::TowerKind> last_lender;
    int towers;
    Health dealt;
    Health dealt_in_all;
    int kills;
};

struct TankRammed {
    Point at;
};

struct ShopDealt {
    Gold price;
};

struct PactTaken {
    Pact pact;
};

struct TraitUsed {
    Trait trait;
    Point at;
    Point target;
};

struct Victory {
    Score score;
};

using Event = std::variant<defense::Event, battle::Event, ShellCharged, ShellHit, TankRammed, ShopDealt,
                           PactTaken, TraitUsed, Victory>;
using Events = std::vector<Event>;

template <class Part>
std::vector<Part> events_of(const Events& events) {
    std::vector<Part> parts;
    for (const Event& event : events)
        if (const auto* part = std::get_if<Part>(&event)) parts.push_back(*part);
    return parts;
}

}
