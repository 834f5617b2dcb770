#pragma once

#include "voxel_tanks/defense/events.hpp"

namespace vt::game {

class LeakAlarm {
public:
    bool goes_off(const defense::Event& event, int lives_left, int speed);

private:
    int lost_at_speed_ = 0;
    bool went_off_ = false;
};

}
