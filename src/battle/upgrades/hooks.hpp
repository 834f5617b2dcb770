#pragma once
#include <optional>
#include <vector>

#include "voxel_tanks/battle/events.hpp"

namespace vt::battle {

struct UpgradeContext {
    State& state;
    const Rules& rules;
    Events& events;
    Tank& tank;
    Loadout& loadout;
    const UpgradeSpec& spec;

    void report(Point at, Direction direction) const {
        events.emplace_back(UpgradeTriggered{tank.id, spec.kind, at, direction, spec.reach});
    }
    void report() const { report(tank.position, tank.facing); }
};

struct Barrel {
    Direction direction = Direction::up;
    int lanes_aside = 0;
    std::optional<Length> range;
};

struct Volley {
    std::vector<Barrel> barrels;
    int blast_radius = 0;
};

struct Contact {
    Shell& shell;
    Point at;
    std::vector<Shell>& launched;
};

using ShellHook = bool (*)(const UpgradeContext&, const Contact&);

struct UpgradeHooks {
    void (*each_tick)(const UpgradeContext&, const TankCommand&) = nullptr;
    void (*on_fire)(const UpgradeContext&, Volley&) = nullptr;
    bool (*absorbs_shell)(const UpgradeContext&, const Shell&) = nullptr;
    ShellHook in_flight = nullptr;
    ShellHook on_brick = nullptr;
    ShellHook passes_wall = nullptr;
    ShellHook passes_plate = nullptr;
    ShellHook passes_kill = nullptr;
    ShellHook on_wreck = nullptr;
    ShellHook on_impact = nullptr;
    ShellHook on_miss = nullptr;
};

namespace upgrades {

extern const UpgradeHooks pierce, lob, ricochet, fork, twin, tail_gun;
extern const UpgradeHooks breaker, cook_off, dud, rampart, tar, magnet;
extern const UpgradeHooks fuse, parry, patience, plough, plating, ambush;

}

Volley volley_of(State& state, const Rules& rules, Tank& tank, Events& events);
bool absorbs_shell(State& state, const Rules& rules, Tank& tank, const Shell& shell, Events& events);

class ShellUpgrades {
public:
    using Moment = ShellHook UpgradeHooks::*;

    ShellUpgrades(State& state, const Rules& rules, Events& events)
        : state_(state), rules_(rules), events_(events) {}

    bool trigger_first(Moment moment, Shell& shell, Point at);
    void trigger_all(Moment moment, Shell& shell, Point at);
    void add_launched_shells();

private:
    bool trigger(Moment moment, HeldUpgrade upgrade, Shell& shell, Point at);

    State& state_;
    const Rules& rules_;
    Events& events_;
    std::vector<Shell> launched_;
};

}
