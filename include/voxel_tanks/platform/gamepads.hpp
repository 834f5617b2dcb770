#pragma once

#include <memory>
#include <vector>

#include "voxel_tanks/ui/input/input.hpp"

union SDL_Event;

namespace vt::platform {

class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    void start();
    void translate(const SDL_Event& event, std::vector<ui::Input>& inputs);
    void rumble(const ui::Rumble& rumble);
    std::vector<ui::Source> plugged() const;

private:
    class Pad;

    bool open(int device);
    Pad* find_pad(std::int32_t instance);

    std::optional<bool> started_;
    std::vector<std::unique_ptr<Pad>> slots_;
};

}
