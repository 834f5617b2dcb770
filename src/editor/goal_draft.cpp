#include "voxel_tanks/editor/goal_draft.hpp"

#include <algorithm>

#include "voxel_tanks/battle/missions/mission_checks.hpp"

namespace vt::editor {
namespace {

constexpr int seconds_in_a_step = 5;
constexpr int arrivals_set_to_the_second = 10;
constexpr auto usual_pars = one_for_each<battle::ParUnit>(battle::Par{}.limit, 10);

battle::Mission mission_or_default(const battle::Map& map) {
    return map.mission.value_or(battle::Mission{});
}

int stepped_seconds(int seconds, int step) {
    const int steps_taken = (seconds + (step < 0 ? seconds_in_a_step - 1 : 0)) / seconds_in_a_step;
    return (steps_taken + step) * seconds_in_a_step;
}

battle::Map with_goal(battle::Map field, const battle::MissionTerms& terms, Difficulty difficulty) {
    battle::Map map = battle::with_mission(std::move(field));
    map.mission->terms = terms;
    map.mission->difficulty = difficulty;
    return map;
}

}

GoalDraft::GoalDraft(const battle::Map& opened)
    : opened_(opened),
      is_plain_(!opened.mission),
      terms_(mission_or_default(opened).terms),
      difficulty_(mission_or_default(opened).difficulty) {}

battle::Map GoalDraft::map() const {
    return is_plain_ ? battle::without_mission(opened_) : with_goal(opened_, terms_, difficulty_);
}

void GoalDraft::choose(battle::Objective objective) {
    is_plain_ = false;
    terms_.objective = objective;
}

void GoalDraft::next_par_unit() {
    const battle::ParUnit unit = stepped(terms_.par.unit, 1);
    const battle::Par first = mission_or_default(opened_).terms.par;
    terms_.par = unit == first.unit ? first : battle::Par{usual_pars[index_of(unit)], unit};
}

void GoalDraft::step_par(int step) {
    battle::Par& par = terms_.par;
    par.limit =
        std::clamp(par.unit == battle::ParUnit::seconds ? stepped_seconds(par.limit, step) : par.limit + step,
                   0, battle::largest_par);
}

void GoalDraft::step_ration(int step) {
    const int shells = std::min(terms_.ration.value_or(-1) + step, battle::largest_ration);
    terms_.ration = shells < 0 ? std::nullopt : std::optional{shells};
}

Biome biome_of(const battle::Map& map) {
    return map.mission ? map.mission->terms.biome : Biome::meadow;
}

int stepped_arrival(int seconds, int step) {
    const bool is_early = seconds + step <= arrivals_set_to_the_second;
    return std::clamp(is_early ? seconds + step : stepped_seconds(seconds, step), 0,
                      battle::latest_arrival_seconds);
}

battle::Map with_goal_of(const battle::Map& source, battle::Map field) {
    if (!source.mission) return field;
    return with_goal(std::move(field), source.mission->terms, source.mission->difficulty);
}

}
