#include "../aiming.hpp"
#include "../manoeuvres.hpp"
#include "../perception.hpp"
#include "../steering.hpp"
#include "controllers.hpp"

namespace vt::ai {

TankCommand aggressive(Blackboard& blackboard, const Situation& situation) {
    if (const auto shot = take_shot(blackboard.aiming, situation)) return *shot;
    if (const auto sidestep = dodge(blackboard, situation)) return *sidestep;
    if (const auto crate = crate_worth_a_race(blackboard.steering, situation))
        return visit(blackboard, situation, *crate);
    if (const Tank* player = nearest_opponent(situation))
        return attack(blackboard, situation, player->tile(), player->facing);
    return visit(blackboard, situation, situation.self.home);
}

}
