#pragma once

#include "voxel_tanks/battle/map.hpp"

namespace vt::editor {

class GoalDraft {
public:
    explicit GoalDraft(const battle::Map& opened);

    battle::Map map() const;
    const battle::Map& opened() const { return opened_; }
    bool is_plain() const { return is_plain_; }
    const battle::MissionTerms& terms() const { return terms_; }
    Difficulty difficulty() const { return difficulty_; }

    void make_plain() { is_plain_ = true; }
    void choose(battle::Objective objective);
    void next_landscape() { terms_.biome = stepped(terms_.biome, 1); }
    void next_difficulty() { difficulty_ = stepped(difficulty_, 1); }
    void next_par_unit();
    void step_par(int step);
    void step_ration(int step);

private:
    battle::Map opened_;
    bool is_plain_;
    battle::MissionTerms terms_;
    Difficulty difficulty_;
};

Biome biome_of(const battle::Map& map);
int stepped_arrival(int seconds, int step);
battle::Map with_goal_of(const battle::Map& source, battle::Map field);

}
