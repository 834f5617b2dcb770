#pragma once

#include <functional>
#include <string>
#include <vector>

#include "voxel_tanks/battle/editions.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/battle/step.hpp"

namespace vt::test::battles {

using namespace battle;
using Drawing = std::vector<std::string>;

inline Rules quiet_rules(Difficulty difficulty = Difficulty::normal) {
    Rules rules = rules_for(difficulty);
    rules.countdown = Ticks::zero();
    rules.first_crate = 1h;
    return rules;
}

inline constexpr Tile far_corner{34, 34};

class DrawnBattle {
public:
    explicit DrawnBattle(const Drawing& rows, Rules chosen = quiet_rules()) : rules(std::move(chosen)) {
        state.enemy_speed = enemy_speed(rules, 1);
        state.next_crate = rules.first_crate;
        for_each_mark(rows, [&](char mark, Tile tile) {
            if (const auto index = std::string_view(".%~#@").find(mark); index != std::string_view::npos)
                state.field.terrain[tile] = every<Terrain>()[index];
            if (mark == 'P') add(TankKind::player, tile).lives = rules.lives;
            if (mark == 'C') state.crates.push_back({tile});
        });
        for_each_mark(rows, [&](char mark, Tile tile) {
            if (mark == 'A' || mark == 'E') add(TankKind::aggressive, tile);
            if (mark == 'D') add(TankKind::defensive, tile);
            if (mark == 'R') add(TankKind::patrol, tile);
        });
        if (state.tanks.size() == 1) add(TankKind::patrol, far_corner);
    }

    Tank& add(TankKind kind, Tile spot) {
        commands.emplace_back();
        return state.tanks.emplace_back(Tank{.id = static_cast<TankId>(state.tanks.size()),
                                             .kind = kind,
                                             .home = spot,
                                             .position = hull_centre(spot)});
    }

    Tank& player() { return state.tanks.front(); }
    Tank& enemy(int number = 1) { return state.tanks[number]; }
    Terrain terrain(Tile tile) const { return state.field.terrain[tile]; }

    void tick(const TankCommand& command = {}) {
        commands.front() = command;
        if (think) think();
        for (const Event& event : step(state, rules, commands)) events.push_back(event);
    }

    void repeat(const TankCommand& command, Ticks time) {
        for (; running(time); count_down(time)) tick(command);
    }

    void wait(Ticks time) { repeat({}, time); }
    void hold(Direction direction, Ticks time) { repeat(drive(direction), time); }

    void fire_and_wait(Direction direction) {
        tick(shoot(direction));
        wait(rules.reload);
    }

    void enemy_fires(Direction direction, int number = 1) {
        commands[number] = shoot(direction);
        tick();
        commands[number] = {};
    }

    template <class Condition>
    bool wait_until(Condition condition, Ticks longest, const TankCommand& command = {}) {
        for (; running(longest) && !condition(); count_down(longest)) tick(command);
        return condition();
    }

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events)
            if (const auto* wanted = std::get_if<Kind>(&event)) found.push_back(*wanted);
        return found;
    }

    Rules rules;
    State state;
    TankCommands commands;
    Events events;
    std::function<void()> think;

private:
    template <class Visit>
    static void for_each_mark(const Drawing& rows, Visit visit) {
        for (int y = 0; y < std::ssize(rows); ++y)
            for (int x = 0; x < std::ssize(rows[y]); ++x) visit(rows[y][x], Tile{x, y});
    }
};

inline void give_explosives(Tank& tank, int radius) {
    tank.explosive_shells = 3;
    tank.blast_radius = radius;
}

}
