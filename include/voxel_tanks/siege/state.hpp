#pragma once

#include "voxel_tanks/battle/state.hpp"
#include "voxel_tanks/defense/weapon.hpp"
#include "voxel_tanks/siege/board.hpp"

namespace vt::siege {

struct Charge {
    int shot_number = 0;
    defense::Weapon weapon;
    std::vector<defense::PadId> lenders;
    Health dealt = 0;

    friend bool operator==(const Charge&, const Charge&) = default;
};

struct Tally {
    Health tank_damage = 0;
    Health tower_damage = 0;
    Health best_shot = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct State {
    Seed seed = 0;
    defense::State site;
    battle::State field;
    TerrainGrid ground;
    battle::TankCommand steering;
    std::vector<Charge> charges;
    std::vector<Pact> pacts;
    std::vector<Pact> pact_offers;
    Length second_gate = 0;
    int deals = 0;
    int minions_spawned = 0;
    Tally tally;
    bool won = false;
    Ticks now{};
    Score score = 0;

    const battle::Tank& tank() const { return field.tanks.front(); }
    battle::Tank& tank() { return field.tanks.front(); }
    bool is_over() const { return won || site.phase == defense::Phase::lost; }
    bool is_in_wave() const { return site.phase == defense::Phase::wave; }

    friend bool operator==(const State&, const State&) = default;
};

struct Setup {
    Seed seed = 0;
    Difficulty difficulty = Difficulty::normal;
};

State new_game(const Setup& setup, const Rules& rules, const Board& board);
int era_of_wave(const Rules& rules, int wave);
int last_era(const Rules& rules);
PactTerms terms_in_force(const State& state, const Rules& rules);
defense::Rules site_rules(const State& state, const Rules& rules);
std::vector<Trait> traits_in_era(const State& state, const Rules& rules, int era);

}
