#include "voxel_tanks/game/defense/leak_alarm.hpp"

namespace vt::game {

bool LeakAlarm::goes_off(const defense::Event& event, int lives_left, int speed) {
    constexpr int alarming_loss = 5;
    if (std::holds_alternative<defense::WaveStarted>(event)) *this = {};
    const auto* hit = std::get_if<defense::BaseHit>(&event);
    if (hit == nullptr || speed == 1 || went_off_ || lives_left == 0) return false;
    lost_at_speed_ += hit->lives_lost;
    went_off_ = lost_at_speed_ >= alarming_loss || lives_left <= alarming_loss;
    return went_off_;
}

}
