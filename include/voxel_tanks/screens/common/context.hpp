#pragma once

#include "voxel_tanks/game/game_options.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/ui/input/input_state.hpp"

namespace vt::online {
class Session;
}

namespace vt::screens {

class Screen;
struct Transition;
using DeferredTransitions = std::vector<std::function<Transition(const Screen& top)>>;

struct Context {
    game::Services services;
    ui::InputState input;
    game::Outputs outputs;
    game::GameOptions next_game;
    online::Session& online;
    std::shared_ptr<DeferredTransitions> deferred = std::make_shared<DeferredTransitions>();
};

}
