#include "voxel_tanks/server/daily.hpp"

#include "voxel_tanks/server/limits.hpp"

namespace vt::server {

Time current_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

Day day_at(Time time) {
    constexpr std::chrono::sys_days start_of_first_day = std::chrono::year{2000} / 1 / 1;
    return day_after(
        first_day,
        static_cast<int>((std::chrono::floor<std::chrono::days>(time) - start_of_first_day).count()));
}

bool is_in_time_for(Day daily, Time arrival) {
    return day_at(arrival) >= daily && !are_replays_open(daily, arrival);
}

bool are_replays_open(std::optional<Day> daily, Time now) {
    return !daily || day_at(now - limits::daily_grace) > *daily;
}

}
