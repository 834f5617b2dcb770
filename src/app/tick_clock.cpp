#include "voxel_tanks/app/tick_clock.hpp"

#include <utility>

namespace vt::app {

int TickClock::advance_to(Flicks now, int percent_of_full_speed) {
    if (!last_) ahead_ = Flicks::zero();
    const Flicks elapsed = now - std::exchange(last_, now).value_or(now - one_tick);
    const Flicks owed =
        std::min<Flicks>(elapsed * percent_of_full_speed / 100 - ahead_, most_ticks_caught_up * one_tick);
    const Ticks due = std::chrono::ceil<Ticks>(owed);
    ahead_ = due - owed;
    return due.count();
}

float TickClock::between_ticks() const {
    return 1 - std::chrono::duration<float, Ticks::period>(ahead_).count();
}

}
