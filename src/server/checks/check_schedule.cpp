#include "voxel_tanks/server/check_schedule.hpp"

#include "voxel_tanks/server/limits.hpp"

namespace vt::server {

void CheckSchedule::add(const Check& check) {
    if (std::ranges::count(running_, check) > 0) return;
    std::vector<Check>& of_player = waiting_[check.player];
    if (of_player.empty()) turns_.push_back(check.player);
    if (std::ranges::count(of_player, check) == 0) of_player.push_back(check);
}

std::optional<Check> CheckSchedule::start_next() {
    for (auto turn = turns_.begin(); turn != turns_.end(); ++turn) {
        std::vector<Check>& of_player = waiting_[*turn];
        const auto next =
            std::ranges::find_if(of_player, [this](const Check& check) { return may_start(check); });
        if (next == of_player.end()) continue;
        const Check started = running_.emplace_back(*next);
        of_player.erase(next);
        turns_.erase(turn);
        if (of_player.empty())
            waiting_.erase(started.player);
        else
            turns_.push_back(started.player);
        return started;
    }
    return std::nullopt;
}

void CheckSchedule::finish(const Check& check) {
    std::erase(running_, check);
}

bool CheckSchedule::may_start(const Check& check) const {
    return std::ranges::count(running_, check.player, &Check::player) < limits::workers_per_player &&
           (!check.is_long ||
            std::ranges::count(running_, true, &Check::is_long) < limits::workers_for_long_games);
}

}
