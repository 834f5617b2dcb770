#pragma once

#include "voxel_tanks/battle/state.hpp"

namespace vt::battle {

inline constexpr int most_stars = 3;

struct Stars {
    bool won = false;
    bool unharmed = false;
    bool on_par = false;

    int count() const { return (won ? 1 : 0) + (unharmed ? 1 : 0) + (on_par ? 1 : 0); }
};

enum class Defeat : std::uint8_t { lives, base, shells };

constexpr auto names_of(Defeat) {
    return name_list("lives", "base", "shells");
}

int shells_fired_by_players(const State& state);
std::optional<int> shells_left(const State& state);
bool is_within_par(const State& state);
bool is_objective_met(const State& state, const Rules& rules);
std::optional<Defeat> defeat_in(const State& state);
Stars stars_of(const State& state, const Rules& rules);
Score mission_score(const State& state, const Rules& rules);
int stars_in_score(const Rules& rules, Score score);

}
