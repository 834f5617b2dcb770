#include <utility>

#include "voxel_tanks/ui/input/driving.hpp"

namespace vt::ui {

void DrivingKeys::press(const KeyPressed& key) {
    if (key.repeated && std::ranges::count(held_, key.key, &KeyPressed::key) > 0) return;
    release(key.key);
    held_.push_back(key);
    if (const auto heading = direction_of(key.intent)) latched_.heading = heading;
    if (key.intent == Intent::fire) latched_.fire = true;
}

void DrivingKeys::release(KeyId key) {
    std::erase_if(held_, [key](const KeyPressed& held) { return held.key == key; });
}

Driving DrivingKeys::take() {
    Driving driving = std::exchange(latched_, {});
    for (const KeyPressed& key : held_) {
        if (const auto heading = direction_of(key.intent)) {
            driving.heading = heading;
            driving.drive = true;
        }
    }
    driving.fire = driving.fire || holds(Intent::fire);
    return driving;
}

bool DrivingKeys::holds(Intent intent) const {
    return std::ranges::count(held_, intent, &KeyPressed::intent) > 0;
}

}
