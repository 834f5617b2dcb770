#pragma once

#include <optional>

#include "voxel_tanks/battle/tank_id.hpp"
#include "voxel_tanks/core/geometry.hpp"
#include "voxel_tanks/core/ticks.hpp"

namespace vt::battle {

enum class ThingKind : std::uint8_t {
    crate,
    shield,
    speed,
    clock,
    mine,
    exit,
    barrel,
    depot,
    generator,
    base,
    lamp,
    wreck
};

constexpr auto names_of(ThingKind) {
    return name_list("crate", "shield", "speed", "clock", "mine", "exit", "barrel", "depot", "generator",
                     "base", "lamp", "wreck");
}

constexpr bool is_pick_up(ThingKind kind) {
    return kind <= ThingKind::clock;
}

constexpr bool is_solid(ThingKind kind) {
    return kind >= ThingKind::barrel;
}

constexpr bool is_explosive(ThingKind kind) {
    return kind == ThingKind::barrel || kind == ThingKind::mine;
}

constexpr bool stops_a_charge(ThingKind kind) {
    return kind >= ThingKind::base;
}

struct Thing {
    ThingKind kind = ThingKind::barrel;
    Tile spot;
    Ticks ready_in{};
    int hits_taken = 0;
    std::optional<Ticks> fuse;
    std::optional<TankId> owner;
    bool destroyed = false;

    friend bool operator==(const Thing&, const Thing&) = default;
};

struct Crate {
    Tile spot;
    Ticks age{};
    ThingKind kind = ThingKind::crate;

    friend bool operator==(const Crate&, const Crate&) = default;
};

struct Lob {
    TankId owner{};
    Point from;
    Tile target;
    int blast_radius = 0;
    Ticks flight{1};
    Ticks age{};

    friend bool operator==(const Lob&, const Lob&) = default;
};

}
